import { readdir, readFile, writeFile } from 'node:fs/promises';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { constants, deflateSync } from 'node:zlib';
import { build, type BuildOptions, type Metafile, type Plugin } from 'esbuild';
import { root, www } from '../paths.ts';
import { wholeParts, withRetries } from './parts.ts';
import { patternsIn } from './patterns.ts';
import { esbuildTargets, lowerStyles } from './targets.ts';

const shared = {
  absWorkingDir: root,
  bundle: true,
  format: 'esm',
  target: esbuildTargets,
  minify: true,
  charset: 'utf8',
  // The notices are in licences.txt.
  legalComments: 'none',
  metafile: true,
  entryNames: 'assets/[name]-[hash]',
  chunkNames: 'assets/[name]-[hash]',
  assetNames: 'assets/[name]-[hash]',
  loader: { '.wasm': 'file' },
  logLevel: 'warning',
} satisfies BuildOptions;

/** A language's first catalogue knows where its others are, so that the element need not. */
async function otherCatalogues(path: string): Promise<string> {
  const [own, names] = [basename(path), await readdir(dirname(path))];
  const loaders = names
    .filter((name) => own === 'game.ftl' && name !== own)
    .map((name) => `${basename(name, '.ftl')}: () => import('./${name}')`);
  return loaders.length > 0 ? `export const others = { ${loaders.join()} };` : '';
}

/** Style sheets arrive as minified text, and messages parsed, so that the browser needs no parser. */
const texts: Plugin = {
  name: 'texts',
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => ({
      contents: lowerStyles(await readFile(path, 'utf8'), path),
      loader: 'text',
    }));
    bundler.onLoad({ filter: /\.ftl$/ }, async ({ path }) => {
      const patterns = patternsIn(await readFile(path, 'utf8'));
      return {
        contents: `export default ${JSON.stringify(patterns)};${await otherCatalogues(path)}`,
      };
    });
  },
};

/** Hosts compress only the types that they know, so the engine's data comes deflated, as `.bin`. */
async function assetAt(path: string): Promise<Uint8Array> {
  const bytes = await readFile(join(root, path.replace(/\.bin$/, '')));
  if (!path.endsWith('.bin')) return bytes;
  // Weights seldom repeat, so looking for repeats may only cost.
  const ways = [constants.Z_FILTERED, constants.Z_RLE, constants.Z_HUFFMAN_ONLY];
  const packed = ways.map((strategy) => deflateSync(bytes, { level: 9, memLevel: 7, strategy }));
  return packed.reduce((least, other) => (other.length < least.length ? other : least));
}

/**
 * Imports of `#worker`, of WebAssembly and of the engine's data give an address. esbuild's own is
 * relative to a chunk, which after splitting may not be the importer's, so each is made absolute where it stands.
 */
function addresses(worker: () => Promise<Uint8Array>): Plugin {
  const workerPath = 'www/engine/worker.js';
  const address = (path: string) => ({
    contents: `import path from ${JSON.stringify(`asset:${path}`)};
      export default /* @__PURE__ */ new URL(path, import.meta.url).href;`,
  });
  return {
    name: 'addresses',
    setup(bundler) {
      bundler.onResolve({ filter: /^#worker$/ }, ({ path }) => ({ path, namespace: 'worker' }));
      bundler.onLoad({ filter: /^/, namespace: 'worker' }, () => address(workerPath));
      bundler.onLoad({ filter: /\.wasm$/, namespace: 'file' }, ({ path }) =>
        address(relative(root, path)),
      );
      bundler.onLoad({ filter: /\.(net|endings)$/, namespace: 'file' }, ({ path }) =>
        address(`${relative(root, path)}.bin`),
      );
      bundler.onResolve({ filter: /^asset:/ }, ({ path }) => ({
        path: path.slice('asset:'.length),
        namespace: 'asset',
      }));
      bundler.onLoad({ filter: /^/, namespace: 'asset' }, async ({ path }) => ({
        contents: await (path === workerPath ? worker() : assetAt(path)),
        loader: 'file',
      }));
    },
  };
}

/** The worker as one module with no imports, so that it also runs from a blob. */
async function bundleWorker(outdir: string): Promise<Uint8Array> {
  const entryPoints = [join(www, 'engine', 'worker.ts')];
  const { outputFiles } = await build({ ...shared, entryPoints, outdir, write: false });
  const [script, ...others] = outputFiles;
  if (!script || others.length > 0) {
    throw new Error('The worker may run from a blob and cannot fetch files. Post them to it.');
  }
  return script.contents;
}

/** Writes daldosa.js and all that it loads. */
export async function bundleElement(outdir: string): Promise<Metafile> {
  const { metafile } = await build({
    ...shared,
    entryPoints: [join(www, 'daldosa.ts')],
    entryNames: '[name]',
    outdir,
    splitting: true,
    plugins: [texts, wholeParts, addresses(() => bundleWorker(outdir))],
  });
  for (const path of Object.keys(metafile.outputs)) {
    if (!path.endsWith('.js')) continue;
    await writeFile(resolve(root, path), withRetries(await readFile(resolve(root, path), 'utf8')));
  }
  return metafile;
}

/** A page's style sheet or classic script, whole. */
export async function bundlePageFile(source: string, define = {}): Promise<string> {
  const { outputFiles } = await build({
    ...shared,
    entryPoints: [source],
    format: 'iife',
    loader: {},
    define,
    write: false,
  });
  return outputFiles.map(({ text }) => text).join('');
}
