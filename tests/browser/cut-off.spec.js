// The network is cut once the game has loaded, before the menu or the words for errors have come.

import { driveWhenReady, expect, test } from './support/game.js';

const RECORD = 'a 23 -\nb 13 b1-m1 m1-m4';

for (const [place, address] of [
  ['the game page', ''],
  ['an embed', 'embed.html'],
  ['a replay', 'embed.html?mode=replay&src=game.txt'],
  ['a lesson', 'embed.html?mode=learn'],
]) {
  test(`Menu in ${place} says that it cannot load, and retries`, async ({
    context,
    host,
    page,
  }) => {
    const { url } = await host({ files: { 'game.txt': RECORD } });
    await page.setViewportSize({ width: 360, height: 640 });
    await page.goto(url + address);
    const game = await driveWhenReady(page);
    const alert = game.element.getByRole('alert');
    await context.setOffline(true);
    for (const action of ['menu', 'retry', 'menu']) {
      const failed = page.waitForEvent('requestfailed', (it) => it.url().includes('/menu-'));
      await game.press(action);
      await failed;
      await expect(alert).toContainText('could not be loaded');
      await expect(alert).toBeInViewport({ ratio: 1 });
    }
    await context.setOffline(false);
    await game.press('retry');
    await expect(game.element.getByRole('dialog')).toBeVisible();
    await expect(alert).toHaveCount(0);
  });
}
