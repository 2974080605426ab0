// A panic in the board's module aborts without a word, so all that would word it is dead weight.
// This works on a module's top-level forms, as Binaryen prints them.

const WORDING =
  /core::panicking::|slice_error_fail|(unwrap|expect)_failed|slice_index_fail|fmt::Debug/;
const SOURCE_FILE = /(\/|[A-Z]:\\|src\/)[ -~]*?\.rs(?=\0)/g;
const ESCAPES: Record<string, string> = { t: '\t', n: '\n', r: '\r' };

const unescaped = (text: string): Buffer =>
  Buffer.from(
    text.replace(/\\([0-9a-f]{2}|.)/g, (_, code: string) =>
      code.length > 1 ? String.fromCharCode(parseInt(code, 16)) : (ESCAPES[code] ?? code),
    ),
    'latin1',
  );

/**
 * Zeroes each `Location` and the file name that it points to. One is four words: the name's address
 * and length, a line and a column. That also keeps the builder's paths out of the module.
 */
function withoutLocations(data: Buffer, base: number): Buffer {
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
  const head = form.slice(0, form.indexOf('\n'));
  if (head.startsWith(' (func') && WORDING.test(head)) return `${head} (unreachable))\n`;
  const [, lead, base, text] =
    /^( \(data \$\.rodata \(i32\.const (\d+)\)) "(.*)"\)$/.exec(head) ?? [];
  if (text === undefined) return form;
  const bytes = withoutLocations(unescaped(text), Number(base));
  return `${lead ?? ''} "${bytes.toString('hex').replace(/../g, '\\$&')}")\n`;
}
