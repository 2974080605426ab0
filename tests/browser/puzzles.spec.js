import { readFileSync } from 'node:fs';
import { BY_HAND, driveWhenReady, expect, test } from './support/game.js';

const { puzzles } = JSON.parse(
  readFileSync(new URL('../../www/chunks/coach/puzzles.json', import.meta.url), 'utf8'),
);
const NOTATION = /\b[amb]\d/;

async function onBoard(game) {
  const position = await game.position();
  return puzzles.find((puzzle) => puzzle.position === position);
}

const play = (game, moves) =>
  game.run((element, all) => all.forEach((move) => element.play(move)), moves);

test('every puzzle is in a set, which runs from easy to hard and is explained without notation', async ({
  start,
}) => {
  const game = await start({ ...BY_HAND });
  await game.press('menu', 'puzzles', 'list');
  await expect(game.element.getByRole('dialog')).toContainText(`solved 0 of ${puzzles.length}.`);
  await game.element.locator('[data-set="wake"]').click();
  const set = puzzles.filter(({ why }) => why.principle === 'wake');
  set.sort((one, other) => one.hardness - other.hardness);
  for (const [place, puzzle] of set.slice(0, 12).entries()) {
    await expect(game.status).toContainText(
      `Puzzle ${puzzles.indexOf(puzzle) + 1} · Wake ${place + 1}/${set.length}`,
    );
    await play(game, puzzle.moves);
    await expect(game.status).toHaveText(/^Right! It w[^{}]+ Chance to win/);
    await expect(game.status).not.toHaveText(NOTATION);
    await game.press('next');
  }
});

test('a die can be taken back, and a miss shows what goes wrong', async ({ page }) => {
  await page.goto('#puzzles=hunt');
  const game = await driveWhenReady(page);
  await expect(game.status).toContainText('Hunt 1/');
  const { moves, position } = await onBoard(game);
  await play(game, moves.slice(0, 1));
  await game.press('undo');
  expect(await game.position()).toBe(position);

  await game.run((element) => {
    while (element.moves.length > 0)
      element.play(element.moves.find((move) => !move.includes('x')) ?? element.moves[0]);
  });
  await expect(game.status).toContainText('It takes a woken peg.');
  await expect(game.status).not.toHaveText(NOTATION);
  await expect(game.element.getByRole('log')).toContainText('An arrow from');

  await page.goto('#puzzle=9999');
  await expect(game.element.getByRole('alert')).toContainText('There is no such puzzle.');
});

test.describe('in Los Angeles', () => {
  test.use({ timezoneId: 'America/Los_Angeles' });

  test('the daily puzzle follows the local date, and is shared with its streak', async ({
    page,
    context,
  }) => {
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    const solveOn = async (date) => {
      await page.clock.setSystemTime(date);
      await page.goto('about:blank');
      await page.goto('#daily');
      const game = await driveWhenReady(page);
      await expect(game.status).toContainText('Today’s puzzle');
      const { moves, position } = await onBoard(game);
      await play(game, moves);
      return { game, position };
    };
    await solveOn('2027-02-28T09:00-08:00');
    const { game, position } = await solveOn('2027-03-01T22:00-08:00');
    await game.press('share-result');
    await expect(game.action('share-result')).toHaveText('Copied');
    const [told, link] = (await page.evaluate(() => navigator.clipboard.readText())).split('\n');
    expect(told).toMatch(/March 1, 2027: solved at the first try\. 2 days in a row\./);

    await page.goto(link);
    await expect(game.status).toContainText('✓');
    expect(await game.position()).toBe(position);
    await game.press('list');
    await expect(game.action('daily')).toContainText('✓');
  });
});
