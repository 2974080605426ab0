// The compiler spells out each copy of a small struct word by word. A call is shorter.

import { NAME } from './wat.ts';

const LOCAL = String.raw`\(local\.get (${NAME})\)`;
const PLACE = String.raw`(?: offset=(\d+))?(?: align=\d+)?`;
/** A store of what is loaded, each at an offset from a local. */
const WORD = String.raw` +\((\w+\.store\d*)${PLACE}\s+${LOCAL}\s+\((\w+\.load\w*)${PLACE}\s+${LOCAL}\s+\)\s+\)\n`;
/** A function pays for itself from so many calls. */
const FEWEST_CALLS = 3;

interface Word {
  text: string;
  store: string;
  load: string;
  to: string;
  from: string;
  toOffset: number;
  fromOffset: number;
}

/** Divides neighbouring words into those that lie between the same two places. */
function copiesIn(text: string): Word[][] {
  const copies: Word[][] = [];
  for (const match of text.matchAll(new RegExp(WORD, 'g'))) {
    const [text, store = '', toAt = 0, to = '', load = '', fromAt = 0, from = ''] = match;
    const word = { text, store, load, to, from, toOffset: +toAt, fromOffset: +fromAt };
    const way = (it?: Word) => it && [it.to, it.from, it.toOffset - it.fromOffset].join();
    if (way(copies.at(-1)?.[0]) === way(word)) copies.at(-1)?.push(word);
    else copies.push([word]);
  }
  return copies;
}

/** The same loads and stores in the same order, as a function of two addresses, and its arguments. */
function outlined(copy: Word[]): { body: string; operands: string } {
  const first = copy.reduce((least, word) => (word.toOffset < least.toOffset ? word : least));
  const address = (local: string, offset: number) =>
    `(i32.add (local.get ${local}) (i32.const ${offset}))`;
  const lines = copy.map(({ store, load, toOffset }) => {
    const offset = `offset=${toOffset - first.toOffset}`;
    return `  (${store} ${offset} (local.get 0) (${load} ${offset} (local.get 1)))\n`;
  });
  return {
    body: lines.join(''),
    operands: address(first.to, first.toOffset) + address(first.from, first.fromOffset),
  };
}

/** A module's forms, with each kind of copy that recurs made a function. */
export function withCopiesShared(forms: string[]): string[] {
  const words = new RegExp(`(?:${WORD}){2,}`, 'g');
  const calls = new Map<string, number>();
  for (const copy of (forms.join('').match(words) ?? []).flatMap(copiesIn)) {
    const { body } = outlined(copy);
    if (copy.length > 1) calls.set(body, (calls.get(body) ?? 0) + 1);
  }
  const bodies = [...calls].flatMap(([body, count]) => (count >= FEWEST_CALLS ? [body] : []));
  const shortened = (copy: Word[]): string => {
    const { body, operands } = outlined(copy);
    const at = bodies.indexOf(body);
    return at < 0 ? copy.map(({ text }) => text).join('') : `  (call $copy${at} ${operands})\n`;
  };
  return [
    ...forms.map((form) => form.replace(words, (text) => copiesIn(text).map(shortened).join(''))),
    ...bodies.map((body, at) => ` (func $copy${at} (param i32 i32)\n${body} )\n`),
  ];
}
