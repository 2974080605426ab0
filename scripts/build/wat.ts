// A module's top-level forms, as Binaryen prints them.

export const formsOf = (text: Buffer): string[] =>
  text
    .toString()
    .replace(/^ ;;.*\n|^\)\n/gm, '')
    .split(/^(?= \()/m)
    .slice(1);

export const NAME = String.raw`\$(?:"[^"]*"|[^\s()]+)`;
export const namesIn = (text: string): string[] => text.match(new RegExp(NAME, 'g')) ?? [];
export const kindOf = (form: string): string => /\w+/.exec(form)?.[0] ?? '';
export const headOf = (form: string): string => form.slice(0, form.indexOf('\n'));
export const module = (forms: string[]): string => `(module\n${forms.join('')})`;

/** A function's parameters and result, without their names. */
export function signature(form: string): string {
  const head = headOf(form).replace(new RegExp(NAME, 'g'), '');
  return (head.match(/\((param|result) [^)]*\)/g) ?? []).join(' ');
}

const ESCAPES: Record<string, string> = { t: '\t', n: '\n', r: '\r' };

/** The address and the bytes of the constants, if this form holds them. */
export function constantsIn(form: string): { base: number; bytes: Buffer } | undefined {
  const [, base, text] =
    /^ \(data \$\.rodata \(i32\.const (\d+)\) "(.*)"\)$/.exec(headOf(form)) ?? [];
  const unescaped = text?.replace(/\\([0-9a-f]{2}|.)/g, (_, code: string) =>
    code.length > 1 ? String.fromCharCode(parseInt(code, 16)) : (ESCAPES[code] ?? code),
  );
  return unescaped ? { base: Number(base), bytes: Buffer.from(unescaped, 'latin1') } : undefined;
}

/** Forms that write those of the bytes whose addresses are wanted, and leave all others alone. */
export function dataForms(base: number, bytes: Buffer, wants: (address: number) => boolean) {
  const wanted = Array.from(bytes, (_, at) => (wants(base + at) ? 'x' : ' ')).join('');
  return [...wanted.matchAll(/x+/g)].map(({ 0: run, index }) => {
    const hex = bytes.toString('hex', index, index + run.length);
    return ` (data (i32.const ${base + index}) "${hex.replace(/../g, '\\$&')}")\n`;
  });
}
