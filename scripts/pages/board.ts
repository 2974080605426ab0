// What the pages ask of the board's WebAssembly while they are written.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { initSync, Session, type Reading, type Shelves } from '#bindings/board.js';
import { bindings } from '../paths.ts';

initSync({ module: readFileSync(join(bindings, 'board_bg.wasm')) });

/** The values of an attribute that has a fixed set of them, from the code that checks them. */
export { choices } from '#bindings/board.js';

const NO_STORAGE: Shelves = {
  read: () => undefined,
  write: () => false,
  text: () => undefined,
  put: () => false,
  keys: () => [],
};

/** A record as the link that the studio would make of it. */
export function linkOf(record: string): string {
  using session = new Session(NO_STORAGE);
  const send = (name: string, ...words: string[]) => session.send(name, words, new Uint8Array(), 0);
  send('Attributes', 'mode', 'analyse');
  for (const part of ['trimmings', 'extras', 'studio']) send('Loaded', part);
  const reading = session.query('Read', [record], undefined) as Reading;
  if ('failure' in reading) throw new Error(reading.failure.message);
  return reading.game.link;
}
