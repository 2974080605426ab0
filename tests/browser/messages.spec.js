import { readdirSync, readFileSync } from 'node:fs';
import { FluentBundle, FluentResource } from '@fluent/bundle';
import { expect, test } from '@playwright/test';
import { patternsIn } from '../../scripts/build/patterns.ts';
import { format } from '../../www/locales/pattern.ts';
import { languages } from '../../www/locales/languages.ts';
import { keysInRust, keysInTypeScript } from './support/message-keys.js';

const root = new URL('../../', import.meta.url);
const read = (path) => readFileSync(new URL(path, root), 'utf8');
const PARTS = readdirSync(new URL('www/locales/en', root));

/** The variables that each message prints or selects on. Whom it speaks of is up to each language. */
function variablesByKey(language, part) {
  const { body } = new FluentResource(read(`www/locales/${language}/${part}`));
  const variables = (value) =>
    [...new Set(JSON.stringify(value).match(/(?<="var","name":")(?!who"|name")\w+/g))].sort();
  return Object.fromEntries(body.map(({ id, value }) => [id, variables(value)]));
}

for (const language of languages) {
  test(`${language} has every message, with the same variables`, () => {
    for (const part of PARTS)
      expect(variablesByKey(language, part), part).toEqual(variablesByKey('en', part));
  });
}

test('every message is filled in as Fluent itself does it', () => {
  for (const [language, part] of languages.flatMap((it) => PARTS.map((part) => [it, part]))) {
    const source = read(`www/locales/${language}/${part}`);
    const [bundle, patterns] = [
      new FluentBundle(language, { useIsolating: false }),
      patternsIn(source),
    ];
    for (const { id, value } of new FluentResource(source).body) {
      const names = JSON.stringify(value).match(/(?<="var","name":")\w+/g) ?? [];
      const samples = [0, 1, 2, 1234.5, 'you', 'computer', 'constructor'];
      const all = samples.map((sample) => Object.fromEntries(names.map((name) => [name, sample])));
      const [ours, theirs] = [
        all.map((values) => format(patterns[id], values, [language])),
        all.map((values) => bundle.formatPattern(value, values)),
      ];
      if (ours.join() !== theirs.join()) expect(ours, id).toEqual(theirs);
    }
    expect(Object.keys(patterns).length).toBeGreaterThan(0);
  }
});

test('every key that the code names has a message, and every message is named', () => {
  const known = PARTS.flatMap((part) => Object.keys(variablesByKey('en', part)));
  const [inTypeScript, inRust] = [keysInTypeScript(), keysInRust()];
  // One key of each kind, so that a search that has stopped finding them cannot pass.
  expect(inTypeScript).toEqual(
    expect.arrayContaining(['throw', 'prompt-forced', 'why-wins', 'take-back', 'level-*']),
  );
  expect(inRust).toEqual(expect.arrayContaining(['illegal-asleep', 'keep-forked']));

  const patterns = [...inTypeScript, ...inRust].map(
    (key) => new RegExp(`^${key.replaceAll('*', '\\w+')}$`),
  );
  expect(patterns.filter((pattern) => !known.some((key) => pattern.test(key)))).toEqual([]);
  expect(known.filter((key) => !patterns.some((pattern) => pattern.test(key)))).toEqual([]);
});
