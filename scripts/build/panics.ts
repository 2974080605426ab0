// A panic in the board's module aborts without a word, so all that would word it is dead weight.

import { headOf } from './wat.ts';

/** By their names, mangled or not. */
export const WORDING =
  /core(\S*::|9)panicking|slice_error_fail|(unwrap|expect)_failed|slice_index_fail|len_mismatch_fail|assert_failed|panic_already|rust_begin_unwind|extend_panic|capacity_overflow|handle_alloc_error|raw_vec(::|12)handle_error|fmt(::|\.\.|5)Debug/;
const MESSAGES = [
  'a formatting trait implementation returned an error when the underlying stream did not',
  'a Display implementation returned an error unexpectedly',
  'called `Result::unwrap()` on an `Err` value',
  'Tried to shrink to a larger capacity',
];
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

/** Zeroes the messages that the standard library hands to a panic. */
export function withoutMessages(data: Buffer): Buffer {
  const text = data.toString('latin1');
  const cleared = MESSAGES.reduce((rest, it) => rest.replaceAll(it, '\0'.repeat(it.length)), text);
  return Buffer.from(cleared, 'latin1');
}

export function withoutPanics(form: string): string {
  const head = headOf(form);
  return head.startsWith(' (func') && WORDING.test(head) ? `${head} (unreachable))\n` : form;
}
