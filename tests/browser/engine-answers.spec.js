// The engine's SIMD build against the answers that the native, scalar code is held to.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { bindings, root } from '../../scripts/paths.ts';
import { expect, test } from './support/fixtures.js';

test.beforeEach(async ({ page, host }) => {
  const { url } = await host({ folder: bindings, files: { 'index.html': '<!doctype html>' } });
  await page.goto(url);
  await page.evaluate(async () => {
    window.module = await import('./engine.js');
    await window.module.default();
  });
});

test('the browser gives the same answers as the command line', async ({ page }) => {
  const file = readFileSync(join(root, 'tests', 'data', 'engine-answers.tsv'), 'utf8');
  const lines = file.trimEnd().split('\n');
  const answers = await page.evaluate((lines) => {
    const engine = new window.module.Engine();
    return lines.map((line) => {
      const [position] = line.split('\t');
      const plays = [1, 5].map((level) => engine.best(position, level, 0));
      return [position, ...plays, engine.chance(position).toFixed(6)].join('\t');
    });
  }, lines);
  expect(answers).toEqual(lines);
});

test('bad input is thrown as an Error, and the engine carries on', async ({ page }) => {
  const outcomes = await page.evaluate(() => {
    const engine = new window.module.Engine();
    const start = 'aaaaaaaaaaaa/............./bbbbbbbbbbbb a';
    return [
      () => engine.chance('nonsense'),
      () => engine.hint(`${start} -`),
      () => engine.best(`${start} 13`, 257, 0),
      () => new window.module.Review('a 19 -'),
      () => engine.best(`${start} 13`, 5, 0),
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
    'a1-m1 m1-m4',
  ]);
});
