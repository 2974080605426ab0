// Shorter ways to write what recurs all through a module. Each does exactly what it stands for.

import { kindOf } from './wat.ts';

/** A constant up to this size takes two bytes. */
const SHORT = 1 << 13;
const DIVISORS = [100, 1000];

/** A float takes nine bytes, but most are a short whole number over 1, 100 or 1,000. */
function shortFloat(constant: string, digits: string): string {
  const value = Number(digits);
  for (const divisor of [1, ...DIVISORS]) {
    const whole = Math.round(value * divisor) | 0;
    if (Math.abs(whole) < SHORT && Object.is(whole / divisor, value))
      return `(${divisor === 1 ? 'f64.convert_i32_s' : `call $over${divisor}`} (i32.const ${whole}))`;
  }
  return constant;
}

const divider = (divisor: number) =>
  ` (func $over${divisor} (param i32) (result f64) (f64.div (f64.convert_i32_s (local.get 0)) (f64.const ${divisor})))\n`;

const STACK = '$__stack_pointer';
const SIZE = String.raw`(\(i32\.const \d+\))`;
const pattern = (text: string) =>
  new RegExp(text.replaceAll(' ', String.raw`\s+`).replaceAll(STACK, `\\${STACK}`), 'g');
const ENTRY = pattern(
  String.raw`\(global\.set ${STACK} \(local\.tee (\S+) \(i32\.sub \(global\.get ${STACK}\) ${SIZE} \) \) \)`,
);
const EXIT = pattern(
  String.raw`\(global\.set ${STACK} \(i32\.add \(local\.get (\S+)\) ${SIZE} \) \)`,
);
const FRAMES = [
  ` (func $enter (param i32) (result i32) (global.set ${STACK} (i32.sub (global.get ${STACK}) (local.get 0))) (global.get ${STACK}))\n`,
  ` (func $leave (param i32) (global.set ${STACK} (i32.add (global.get ${STACK}) (local.get 0))))\n`,
];

/** A function that takes one frame of the stack, and only ever gives that back. */
function shortFrame(form: string): string {
  const [entries, exits] = [[...form.matchAll(ENTRY)], [...form.matchAll(EXIT)]];
  const changes = form.split(`global.set ${STACK}`).length - 1;
  const isBalanced = exits.every((exit) => exit[2] === entries[0]?.[2]);
  if (entries.length !== 1 || !isBalanced || changes !== 1 + exits.length) return form;
  return form
    .replace(
      ENTRY,
      (_, local: string, size: string) => `(local.set ${local} (call $enter ${size}))`,
    )
    .replace(EXIT, (_, __, size: string) => `(call $leave ${size})`);
}

/** The new functions come first, where a call is shortest. */
export function withShorthands(forms: string[]): string[] {
  const isFunction = (form: string) => kindOf(form) === 'func';
  const shortened = (form: string) =>
    shortFrame(form)
      .replace(/\(f64\.const (\S+)\)/g, shortFloat)
      // An alignment is only a hint.
      .replace(/ align=\d/g, '');
  return [
    ...forms.filter((form) => !isFunction(form)),
    ...DIVISORS.map(divider),
    ...FRAMES,
    ...forms.filter(isFunction).map(shortened),
  ];
}
