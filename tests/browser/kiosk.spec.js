import { driveWhenReady, expect, expectAccessible, test } from './support/game.js';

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

test.describe('on a screen of its own', () => {
  test.use({ serviceWorkers: 'allow' });

  test('a kiosk starts again with the server gone', async ({ host, page }) => {
    const server = await host();
    await page.goto(`${server.url}embed.html?kiosk=60&lang=nb&speed=instant&opponent=2`);
    await page.evaluate(() => navigator.serviceWorker.ready);
    await server.close();
    await page.reload();
    const game = await driveWhenReady(page);
    await expect.poll(game.record).toMatch(/^[ab] \d\d/m);
    await game.press('lessons');
    await expect(game.status).toContainText('1/7');
  });
});
