// Bundles daldosa.js, and writes the files that it loads. www/imports.d.ts lists the imports that
// this file gives a meaning to.

import { readdirSync, readFileSync } from 'node:fs';
import { basename, join, parse } from 'node:path';
import { constants, deflateSync } from 'node:zlib';
import { build, type Metafile, type Plugin } from 'esbuild';
import { languages } from '../../www/locales/languages.ts';
import { www } from '../paths.ts';
import { type Assets, digest } from './assets.ts';
import { commonOptions } from './bundle.ts';
import { patternsIn } from './patterns.ts';
import { lowerStyles } from './targets.ts';

/** A chunk gets its own copy of all that it imports, and a copy of one of these would not work. */
const NOT_IN_CHUNKS = [
  'target/bindings/board.js',
  'www/engine/client.ts',
  'www/locales/messages.ts',
  'www/platform/build.ts',
  'www/ui/styles.ts',
];

export interface ElementBundle {
  /** The text of daldosa.js. */
  script: string;
  /** Changes with daldosa.js, and so with any file that it names. */
  id: string;
  /** The source files of daldosa.js and of its chunks. */
  inputs: Metafile['inputs'];
}

/** Hosts compress only the types that they know, so the engine's data is deflated here. */
function deflated(bytes: Uint8Array): Uint8Array {
  // Weights seldom repeat, so the strategies that look for few repeats do best.
  const strategies = [constants.Z_FILTERED, constants.Z_RLE, constants.Z_HUFFMAN_ONLY];
  return strategies
    .map((strategy) => deflateSync(bytes, { level: 9, memLevel: 7, strategy }))
    .reduce((least, other) => (other.length < least.length ? other : least));
}

/** Writes a language's catalogues as JSON, so that the browser needs no Fluent parser. */
function writeCatalogues(assets: Assets, language: string): Record<string, string> {
  const folder = join(www, 'locales', language);
  const paths = readdirSync(folder).map((file): [string, string] => {
    const { name } = parse(file);
    const patterns = patternsIn(readFileSync(join(folder, file), 'utf8'));
    return [name, assets.add(`${name}.json`, JSON.stringify(patterns))];
  });
  return Object.fromEntries(paths);
}

export async function bundleElement(assets: Assets, isDebug: boolean): Promise<ElementBundle> {
  const inputs: Metafile['inputs'] = {};
  const catalogues = Object.fromEntries(languages.map((it) => [it, writeCatalogues(assets, it)]));

  const imports: Plugin = {
    name: 'imports',
    setup(bundler) {
      bundler.onLoad({ filter: /\.css$/ }, ({ path }) => ({
        contents: lowerStyles(readFileSync(path, 'utf8'), path),
        loader: 'text',
      }));
      bundler.onLoad({ filter: /\.wasm$/ }, ({ path }) => ({
        contents: assets.add(path, readFileSync(path)),
        loader: 'text',
      }));
      bundler.onLoad({ filter: /\.(net|endings)$/ }, ({ path }) => ({
        contents: assets.add(`${basename(path)}.bin`, deflated(readFileSync(path))),
        loader: 'text',
      }));
      bundler.onLoad({ filter: /\.ts$/ }, async ({ path, suffix }) =>
        suffix === '?chunk' ? { contents: await writeChunk(path), loader: 'text' } : undefined,
      );
    },
  };

  async function bundle(entry: string, constants: Record<string, unknown>) {
    const define = Object.entries(constants).map(([name, it]) => [name, JSON.stringify(it)]);
    const { metafile, outputFiles } = await build({
      ...commonOptions,
      entryPoints: [entry],
      format: 'esm',
      define: Object.fromEntries(define) as Record<string, string>,
      minify: !isDebug,
      sourcemap: isDebug && 'inline',
      metafile: true,
      plugins: [imports],
    });
    Object.assign(inputs, metafile.inputs);
    return { script: outputFiles.map(({ text }) => text).join(''), sources: metafile.inputs };
  }

  const chunks = new Map<string, Promise<string>>();
  function writeChunk(entry: string): Promise<string> {
    const write = async (): Promise<string> => {
      const { script, sources } = await bundle(entry, { PATH_TO_SITE: '../' });
      const copied = NOT_IN_CHUNKS.find((path) => path in sources);
      if (copied) throw new Error(`${entry} is a chunk, so it may import only types of ${copied}`);
      return assets.add(`${parse(entry).name}.js`, script);
    };
    const path = chunks.get(entry) ?? write();
    chunks.set(entry, path);
    return path;
  }

  const bundleWithId = async (id: string): Promise<string> => {
    const constants = { PATH_TO_SITE: './', CATALOGUES: catalogues, BUILD_ID: id };
    return (await bundle(join(www, 'daldosa.ts'), constants)).script;
  };
  // The script holds its own id, so the id is the digest of a first bundle that has none.
  const id = digest(await bundleWithId(''));
  return { script: await bundleWithId(id), id, inputs };
}
