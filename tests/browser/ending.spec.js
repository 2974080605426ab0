import { BY_HAND, CHOICE, expect, expectAccessible, test } from './support/game.js';

const overlap = (one, other) =>
  one.x < other.x + other.width &&
  other.x < one.x + one.width &&
  one.y < other.y + other.height &&
  other.y < one.y + one.height;

for (const [width, height] of [
  [360, 560],
  [740, 300],
]) {
  test(`at ${width}×${height} the card leaves the winning peg in view`, async ({ page, start }) => {
    await page.setViewportSize({ width, height: height + 200 });
    const style = `display:block;height:${height}px`;
    const position = '............/....A.B....../............ a 24';
    const game = await start({ ...BY_HAND, opponent: '2', position, style });
    await game.tap('m5 m7');
    const card = game.element.locator('.finish');
    await expect(card).toContainText(/You win!\s+With not one peg to spare.\s+You 1 – 0\s+Rower/);
    await expect(card.locator('.primary')).toHaveText('Next: Fisher');
    await expectAccessible(page);
    expect(overlap(await card.boundingBox(), await game.hole('m7').boundingBox())).toBe(false);
    await game.press('close', 'rematch');
    expect(await game.position()).toBe(position);
  });
}

test('the menu has seven choices, and a loss is undone only after a question', async ({
  start,
}) => {
  const game = await start({ ...BY_HAND, opponent: '1', position: CHOICE, save: 'test' });
  await game.press('menu');
  await expect(game.element.locator('dialog .page :is(a, button)')).toHaveCount(7);
  await game.press('game', 'resign', 'confirm', 'close', 'undo');
  await expect(game.element.getByRole('dialog')).toContainText('takes the loss out of your score');
  await game.press('confirm');
  await expect(game.status).toContainText('Your turn');
});

test('a tip or a refusal stands beside the instruction', async ({ start }) => {
  const game = await start({ auto: 'guided', speed: 'instant', position: CHOICE });
  await expect(game.status).toHaveText(/Tap a marked peg. An X counts as 1/);
  await game.action('throw').click({ force: true });
  await expect(game.status).toHaveText(/Tap a marked peg. The dice are already thrown./);
});
