import { BY_HAND, CHOICE, expect, playToEnd, test } from './support/game.js';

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

  await expect(game.element.getByRole('dialog')).toContainText(
    /(Once|Twice|times), it would have been better to \w/,
  );
  const set = (await game.action('practise').textContent()).split(':')[1].trim();
  await game.press('practise');
  await expect(game.status).toContainText(`${set} 1/`);
});
