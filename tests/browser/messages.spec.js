import { readdirSync, readFileSync } from 'node:fs';
import { FluentResource } from '@fluent/bundle';
import { expect, test } from '@playwright/test';
import { languages } from '../../www/locales/languages.ts';

const root = new URL('../../', import.meta.url);
const read = (path) => readFileSync(new URL(path, root), 'utf8');
const list = (folder) => readdirSync(new URL(folder, root), { recursive: true });
const PARTS = list('www/locales/en');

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

test('every key that the code names has a message', () => {
  const known = PARTS.flatMap((part) => Object.keys(variablesByKey('en', part)));
  const named = (folder, pattern) =>
    list(folder)
      .filter((file) => /\.(rs|ts)$/.test(file) && !/^(site|reading)/.test(file))
      .flatMap((file) => read(`${folder}/${file}`).match(pattern) ?? []);
  const prompts = read('target/bindings/board.d.ts')
    .match(/type Prompt = .*/)[0]
    .match(/(?<=")\w+(?=")/g);
  const reasons = read('target/bindings/engine.d.ts').match(/(?<=kind: ")\w+/g);
  const keys = [
    ...named('www', /(?<=\bsay\(')[\w-]+/g),
    ...named('src', /(?<=")(illegal|notation|record)-[a-z-]+(?=")/g),
    ...prompts.filter((prompt) => prompt !== 'over').map((prompt) => `prompt-${prompt}`),
    ...reasons.map((reason) => `reason-${reason}`),
  ];
  expect(keys.filter((key) => !known.includes(key))).toEqual([]);
});
