// What loads on demand. Each part is one file, which depends on nothing but the element's own, so
// that one new address is enough to try it again.

import { readFile } from 'node:fs/promises';
import { join, relative } from 'node:path';
import type { Plugin } from 'esbuild';
import { www } from '../paths.ts';

/** What parts may share with each other but not with the element, and so each gets a copy of. */
const OF_PARTS = /[\\/](www[\\/]parts|lit(-html)?[\\/](directives|directive-helpers))/;

/**
 * esbuild makes a chunk for each set of parts that share code. With every part importing the whole
 * element, and having its own copy of all else, there is only the element's.
 */
export const wholeParts: Plugin = {
  name: 'whole-parts',
  setup(bundler) {
    bundler.onResolve({ filter: /^\..*\.ts$/ }, ({ kind, path, resolveDir }) =>
      kind === 'dynamic-import'
        ? { path: relative(www, join(resolveDir, path)), namespace: 'part' }
        : undefined,
    );
    bundler.onLoad({ filter: /^/, namespace: 'part' }, ({ path }) => ({
      contents: `import './element/element.ts'; export * from ${JSON.stringify(`./${path}`)};`,
      resolveDir: www,
      pluginData: `?${path}`,
    }));
    bundler.onResolve({ filter: /^/ }, async ({ kind, path, pluginData, resolveDir }) => {
      if (typeof pluginData !== 'string' || kind !== 'import-statement') return undefined;
      const found = await bundler.resolve(path, { kind, resolveDir });
      return OF_PARTS.test(found.path) ? { ...found, suffix: pluginData } : found;
    });
    bundler.onLoad({ filter: /\.[jt]s$/, namespace: 'file' }, async ({ path, suffix }) =>
      suffix
        ? { contents: await readFile(path), loader: 'default', pluginData: suffix }
        : undefined,
    );
  },
};

/** Lets `imported` in www/platform/download.ts give every part a new address. */
export const withRetries = (code: string): string =>
  code.replace(/\bimport\(("\.\/[^"]+")\)/g, 'import($1+(globalThis.daldosaTry??""))');
