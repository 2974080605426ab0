import { readFileSync } from 'node:fs';
import { BY_HAND, CHOICE, driveWhenReady, expect, playToEnd, test } from './support/game.js';

const { puzzles } = JSON.parse(
  readFileSync(new URL('../../www/chunks/coach/puzzles.json', import.meta.url), 'utf8'),
);

test('the daily puzzle follows the date, is marked once solved, and its result can be shared', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const dailyOn = async (date) => {
    await page.clock.setSystemTime(date);
    await page.goto('about:blank');
    await page.goto('#daily');
    const game = await driveWhenReady(page);
    await expect(game.status).toContainText('Today’s puzzle');
    return game;
  };
  const tomorrows = await (await dailyOn('2027-03-02T08:00Z')).position();
  const game = await dailyOn('2027-03-01T08:00Z');
  const position = await game.position();
  expect(position).not.toBe(tomorrows);

  const { moves } = puzzles.find((puzzle) => puzzle.position === position);
  await game.run((element, best) => best.forEach((move) => element.play(move)), moves);
  await game.press('share-result');
  await expect(game.action('share-result')).toHaveText('Copied');
  const [told, link] = (await page.evaluate(() => navigator.clipboard.readText())).split('\n');
  expect(told).toMatch(/March 1, 2027: solved at the first try/);

  await page.goto(link);
  await expect(game.status).toContainText('✓');
  expect(await game.position()).toBe(position);
  await game.press('list');
  await expect(game.element.getByRole('button', { name: /solved/ })).toHaveCount(1);
});

test('a returning player finds the last result, and sees which level they play like', async ({
  start,
  page,
}) => {
  const game = await start({ ...BY_HAND, opponent: '1', save: 'test', position: CHOICE });
  for (let round = 0; round < 4; round++) {
    await game.set('seed', `${round + 2}`);
    await game.run(playToEnd);
  }
  const card = game.element.locator('.finish');
  const told = await card.textContent();
  await page.reload();
  await expect(card).toHaveText(told);
  await game.press('menu', 'games');
  await expect(game.element.locator('.skill circle')).toHaveCount(4, { timeout: 60_000 });
  await expect(game.element.getByRole('dialog')).toContainText(/You play like \w+, level [1-4]/);
});
