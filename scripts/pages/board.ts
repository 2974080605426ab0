// What the pages ask of the board's WebAssembly while they are written.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { initSync, readGame } from '#bindings/board.js';
import { bindings } from '../paths.ts';

initSync({ module: readFileSync(join(bindings, 'board_bg.wasm')) });

/** The values of an attribute that has a fixed set of them, from the code that checks them. */
export { choices } from '#bindings/board.js';

/** A record as the link that the editors' page would make of it. */
export function linkOf(record: string): string {
  const reading = readGame(record);
  if ('Err' in reading) throw new Error(reading.Err.message);
  return reading.Ok.link;
}

/** Whether a record can be read, which it cannot if any of its moves is illegal. */
export const isRecord = (record: string): boolean => 'Ok' in readGame(record);
