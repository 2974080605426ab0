// A panic in the board's module aborts without a word, so all that would word it is dead weight.

import { headOf } from './wat.ts';

/** By their names, mangled or not. */
export const WORDING =
  /core(::|9)panicking|slice_error_fail|(unwrap|expect)_failed|slice_index_fail|fmt(::|\.\.|5)Debug/;
const SOURCE_FILE = /(\/|[A-Z]:\\|src\/)[ -~]*?\.rs(?=\0)/g;

/**
 * Zeroes each `Location` and the file name that it points to. One is four words: the name's address
 * and length, a line and a column. That also keeps the builder's paths out of the module.
 */
export function withoutLocations(data: Buffer, base: number): Buffer {
  const [text, cleared] = [data.toString('latin1'), Buffer.from(data)];
  for (let at = 0; at + 16 <= data.length; at += 4) {
    const [start, length] = [data.readUInt32LE(at) - base, data.readUInt32LE(at + 4)];
    if (start < 0 || length > 400) continue;
    const name = text.slice(start, start + length + 1);
    if (name.match(SOURCE_FILE)?.[0].length === length)
      cleared.fill(0, at, at + 16).fill(0, start, start + length);
  }
  return cleared;
}

export function withoutPanics(form: string): string {
  const head = headOf(form);
  return head.startsWith(' (func') && WORDING.test(head) ? `${head} (unreachable))\n` : form;
}
