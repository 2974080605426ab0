import { readdirSync, readFileSync } from 'node:fs';
import { FluentResource } from '@fluent/bundle';
import { expect, test } from '@playwright/test';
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

test('every key that the code names has a message, and every message is named', () => {
  const known = PARTS.flatMap((part) => Object.keys(variablesByKey('en', part)));
  const [inTypeScript, inRust] = [keysInTypeScript(), keysInRust()];
  // One key of each kind, so that a search that has stopped finding them cannot pass.
  expect(inTypeScript).toEqual(
    expect.arrayContaining(['throw', 'prompt-forced', 'reason-raids', 'take-back', 'level-*']),
  );
  expect(inRust).toEqual(expect.arrayContaining(['illegal-asleep', 'keep-forked']));

  const patterns = [...inTypeScript, ...inRust].map(
    (key) => new RegExp(`^${key.replaceAll('*', '\\w+')}$`),
  );
  expect(patterns.filter((pattern) => !known.some((key) => pattern.test(key)))).toEqual([]);
  expect(known.filter((key) => !patterns.some((pattern) => pattern.test(key)))).toEqual([]);
});
