// The engine's SIMD builds against the answers that the native, scalar code is held to.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../scripts/paths.ts';
import { expect, test } from './support/fixtures.js';

test.beforeEach(async ({ page, host }) => {
  const { url } = await host({ folder: root, files: { 'index.html': '<!doctype html>' } });
  await page.goto(url);
  await page.evaluate(async () => {
    const minds = {};
    const bytes = async (name) =>
      new Uint8Array(await (await fetch(`src/engine/data/${name}`)).arrayBuffer());
    window.mindFor = async (role, position, level) => {
      const module = (window[role] = await import(`./target/bindings/${role}.js`));
      await module.default();
      const names = module.files(position, level);
      if (!minds[role + names]) {
        const [first, second = [], third = []] = await Promise.all(names.split(' ').map(bytes));
        minds[role + names] = new module.Mind(first, second, third);
      }
      return minds[role + names];
    };
  });
});

test('the browser gives the same answers as the command line', async ({ page }) => {
  const file = readFileSync(join(root, 'tests', 'data', 'engine-answers.tsv'), 'utf8');
  const lines = file.trimEnd().split('\n');
  const answers = await page.evaluate(async (lines) => {
    const answers = [];
    for (const [position] of lines.map((line) => line.split('\t'))) {
      const best = async (level) =>
        (await window.mindFor('player', position, level)).best(position, level, 0);
      const { chance } = (await window.mindFor('coach', position, 5)).rank(position);
      answers.push([position, await best(1), await best(5), chance.toFixed(6)].join('\t'));
    }
    return answers;
  }, lines);
  expect(answers).toEqual(lines);
});

test('bad input is thrown as an Error, and the engine carries on', async ({ page }) => {
  const outcomes = await page.evaluate(async () => {
    const start = 'aaaaaaaaaaaa/............./bbbbbbbbbbbb a';
    const mind = await window.mindFor('coach', `${start} -`, 5);
    return [
      () => mind.rank('nonsense'),
      () => mind.hint(`${start} -`),
      () => mind.best(`${start} 13`, 9, 0),
      () => new window.coach.GameReview('a 19 -'),
      () => new window.coach.Mind([1, 2, 3], [], []),
      () => mind.best(`${start} 13`, 5, 0),
    ].map((call) => {
      try {
        return call();
      } catch (error) {
        return `${error.name}: ${error.message}`;
      }
    });
  });
  expect(outcomes).toEqual([
    expect.stringMatching(/^Error: .*three rows/),
    expect.stringMatching(/^Error: .*not been thrown/),
    expect.stringMatching(/^Error: .*level/),
    expect.stringMatching(/^Error: .*no die shows 9/),
    expect.stringMatching(/^Error: .*not a file of net weights/),
    'a1-m1 m1-m4',
  ]);
});
