import { expect, expectAccessible, test } from './support/game.js';

test('a kiosk greets, plays with the network gone, warns and forgets', async ({ page, start }) => {
  const game = await start({ kiosk: '6', lang: 'en', save: 'visitors' });
  const greeting = game.element.locator('.greeting');
  await expect.poll(game.record).toMatch(/^[ab] \d\d/m);
  await expectAccessible(page);
  await page.waitForLoadState('networkidle');
  await page.context().setOffline(true);

  await greeting.getByRole('button', { name: 'Français' }).click();
  await greeting.getByRole('button', { name: 'Jouer', exact: true }).click();
  expect(await game.record()).not.toMatch(/^[ab] \d\d/m);
  await game.press('menu');
  await expect(game.action('new')).toHaveText('Nouvelle partie');
  const exits = 'a, [data-action=share], [data-action=open], [data-action=invite]';
  await expect(game.element.locator(exits)).toHaveCount(0);
  await game.press('new');
  await expect(game.element.getByRole('textbox')).toHaveCount(0);

  await expect(game.element.getByRole('timer')).toBeVisible();
  await game.press('stay');
  await expect(game.element.getByRole('timer')).toHaveCount(0);
  await expect(game.action('start')).toBeVisible();
  await expect(greeting).toContainText('A dice game');
  await expect(game.element).toHaveAttribute('lang', 'en');
  expect(await page.evaluate(() => localStorage.length + sessionStorage.length)).toBe(0);
});
