// A second build, made from dist/ without compiling. Every asset has other contents and so another
// name, and a module of either build works only with that build's scripts.

import { readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { deflateSync, inflateSync } from 'node:zlib';
import { digest } from '../../../scripts/build/assets.ts';
import { filesIn } from '../../../scripts/build/offline.ts';
import { dist } from '../../../scripts/paths.ts';

/** Ends every plain message of the second build. */
export const NEW_WORDS = ' (new)';

const ASSET = /assets\/[\w.-]+-[A-Z0-9]{8}\.\w+/g;

/** Renames what a module and its script call each other by. The length stays, as WebAssembly needs. */
const withOtherGlue = (text) => text.replaceAll('__wbindgen_', '__wbindnew_');

const reworded = (patterns) =>
  Object.fromEntries(
    Object.entries(patterns).map(([key, it]) => [
      key,
      typeof it === 'string' ? it + NEW_WORDS : it,
    ]),
  );

/** The second build's files, by their paths. */
export function nextBuild() {
  const page = readFileSync(join(dist, 'index.html'), 'utf8');
  const ids = [/daldosa\.js\?v=(\w+)/, /data-build="(\w+)"/].map((id) => id.exec(page)[1]);
  const [files, paths] = [{}, new Map()];

  const relinked = (bytes) =>
    ids.reduce((text, id) => text.replaceAll(id, digest(id)), String(bytes).replace(ASSET, add));

  function changed(path, bytes) {
    switch (extname(path)) {
      case '.wasm':
        return Buffer.from(withOtherGlue(bytes.toString('latin1')), 'latin1');
      case '.js':
        return `${withOtherGlue(relinked(bytes))}\n"next build";\n`;
      case '.json':
        return JSON.stringify(reworded(JSON.parse(bytes)));
      case '.bin':
        return deflateSync(inflateSync(bytes), { level: 1 });
      case '.html':
      case '.css':
      case '.webmanifest':
        return `${relinked(bytes)}\n`;
      default:
        return path.startsWith('assets/') ? Buffer.concat([bytes, Buffer.from('\n')]) : bytes;
    }
  }

  /** Adds a file after those that it names, and gives its new path. */
  function add(path) {
    if (!paths.has(path)) {
      const contents = changed(path, readFileSync(join(dist, path)));
      paths.set(path, path.replace(/(?<=-)[A-Z0-9]{8}(?=\.)/, digest(contents)));
      files[paths.get(path)] = contents;
    }
    return paths.get(path);
  }

  for (const path of filesIn(dist)) add(path);
  return files;
}
