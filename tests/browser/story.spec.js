// An annotated game and an exercise, as their reader gets them.

import { BY_HAND, CHOICE, expect, expectAccessible, test } from './support/game.js';

const ARABIC = 'يستيقظ الوتد الأول.';
const LONG = `${'The raid goes on and on. '.repeat(24)}The end.`;
const RECORD = `a 24 -
b 12 b1-m1 m1-m3 # Ola wakes a peg, and a text editor has broken
# this line.
#
# ${ARABIC}
a 12 a1-m1 m1xm3
b 11 b2-b1 b3-b2
b 34 b1xm3 m3-m7 # ${LONG}
a 14 a2-a1 a1-m4`;
const REPLAY = { mode: 'replay', speed: 'instant', game: RECORD };

test.use({ viewport: { width: 360, height: 640 } });

const hiddenHeight = (status) => status.evaluate((it) => it.scrollHeight - it.clientHeight);

test('the reader goes from comment to comment, and can read each whole', async ({
  page,
  start,
}) => {
  const game = await start(REPLAY);
  await expect(game.element.locator('.comment-marks circle')).toHaveCount(2);
  await game.press('next-comment');
  const paragraphs = game.status.locator('[dir]');
  expect(await paragraphs.allTextContents()).toEqual([
    'Ola wakes a peg, and a text editor has broken this line.',
    ARABIC,
  ]);
  await expect(paragraphs.last()).toHaveCSS('direction', 'rtl');
  expect(await hiddenHeight(game.status)).toBe(0);
  await expect(game.action('read-all')).toBeHidden();

  await game.press('next-comment');
  await expect(game.status).toContainText('Throw 5 of 6.');
  await expect(game.action('next-comment')).toBeDisabled();
  await expectAccessible(page);
  expect(await hiddenHeight(game.status)).toBeGreaterThan(0);
  await game.press('read-all');
  expect(await hiddenHeight(game.status)).toBe(0);
  await game.press('previous-comment');
  await expect(game.status).toContainText('Throw 2 of 6.');

  await game.set('throws', '3-4');
  await expect(game.status).toContainText('Before throw 3.');
  await expect(game.action('next-comment')).toHaveCount(0);
  await game.set('throws', '3-9');
  await expect(game.element.getByRole('alert')).toContainText('last throw is number 6');
});

test('playing lingers on a comment, and gives way to the reader', async ({ page, start }) => {
  await page.clock.install();
  const game = await start(REPLAY, { after: '<div style="height:3000px"></div>' });
  await page.clock.pauseAt(Date.now() + 600_000);
  const slider = game.element.getByRole('slider');
  const expectPausedAt = async (step) => {
    await expect(game.action('play')).toHaveAccessibleName('Play');
    await page.clock.runFor(60_000);
    await expect(slider).toHaveValue(step);
  };
  await game.press('play');
  await page.clock.runFor(4000);
  await expect(slider).toHaveValue('2');
  await expect(game.action('play')).toHaveAccessibleName('Pause');
  // The next comment is too long for its room.
  await page.clock.runFor(10_000);
  await expectPausedAt('5');

  await game.press('first', 'play', 'forward');
  await expectPausedAt('2');
  await game.press('play');
  await page.evaluate(() => scrollTo(0, 2000));
  await expectPausedAt('3');
});

test('an exercise keeps its paragraphs, and its board stays still', async ({ start }) => {
  const question = `${ARABIC}\n\n${LONG}`;
  const game = await start({
    ...BY_HAND,
    mode: 'exercise',
    position: CHOICE,
    answer: 'm2xm5 a4-a3',
    question,
    explanation: 'One.\nTwo.\n\nThree.',
  });
  await expect(game.status.locator('[dir]').first()).toHaveCSS('direction', 'rtl');
  await expect(game.action('read-all')).toBeVisible();
  const before = await game.hole('m1').boundingBox();
  await game.tap('m2 m5');
  expect(await game.hole('m1').boundingBox()).toEqual(before);
  await game.tap('a4 a3');
  await expect(game.status.locator('[dir]')).toHaveText(['One.\nTwo.', 'Three.']);
  await expect(game.action('read-all')).toBeHidden();
  expect(await hiddenHeight(game.status)).toBe(0);
});
