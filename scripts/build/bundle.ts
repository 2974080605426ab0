import { readFile } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { build, type BuildOptions, type Metafile, type Plugin } from 'esbuild';
import { root, www } from '../paths.ts';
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
      return { contents: `export default ${JSON.stringify(patterns)}` };
    });
  },
};

/**
 * Imports of `#worker` and of WebAssembly give an address. esbuild's own is relative to a chunk,
 * which after splitting may not be the importer's, so each is made absolute where it stands.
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
      bundler.onResolve({ filter: /^asset:/ }, ({ path }) => ({
        path: path.slice('asset:'.length),
        namespace: 'asset',
      }));
      bundler.onLoad({ filter: /^/, namespace: 'asset' }, async ({ path }) => ({
        contents: await (path === workerPath ? worker() : readFile(join(root, path))),
        loader: 'file',
      }));
    },
  };
}

/**
 * esbuild makes a chunk for each set of lazy parts that share code, and the element would wait for
 * a dozen scraps. With every part importing the whole element, that code stays in one chunk.
 */
const oneSharedChunk: Plugin = {
  name: 'one-shared-chunk',
  setup(bundler) {
    bundler.onResolve({ filter: /^\..*\.ts$/ }, ({ kind, path, resolveDir }) =>
      kind === 'dynamic-import'
        ? { path: relative(www, join(resolveDir, path)), namespace: 'part' }
        : undefined,
    );
    bundler.onLoad({ filter: /^/, namespace: 'part' }, ({ path }) => ({
      contents: `import './element/element.ts'; export * from ${JSON.stringify(`./${path}`)};`,
      resolveDir: www,
    }));
  },
};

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
    plugins: [texts, oneSharedChunk, addresses(() => bundleWorker(outdir))],
  });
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
