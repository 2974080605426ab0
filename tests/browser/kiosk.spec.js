import { RETRY_PAUSE } from '../../www/platform/download.ts';
import {
  BY_HAND,
  CHOICE,
  drive,
  driveWhenReady,
  expect,
  expectAccessible,
  START,
  test,
} from './support/game.js';

test('a kiosk greets, plays with the network gone, warns and forgets', async ({ page, start }) => {
  const game = await start({
    kiosk: '6',
    lang: 'en',
    save: 'visitors',
    auto: 'off',
    position: START,
  });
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

test('the next visitor’s screen reader finds none of the last one’s moves', async ({
  page,
  start,
}) => {
  await page.clock.install();
  const game = await start({ ...BY_HAND, kiosk: '60', position: CHOICE });
  const log = game.element.getByRole('log');
  await game.press('begin');
  await game.run((element) => element.play('m2xm5'));
  await expect(log).toContainText('captur');
  const heard = await log.locator('p').last().textContent();
  await page.clock.fastForward(61_000);
  await game.action('begin').press('Enter');
  await expect(log).toBeAttached();
  await expect(log).not.toContainText(heard);
});

test('a kiosk tries again by itself, whichever file has failed', async ({ page }) => {
  const missing = ['daldosa.js', 'board_bg-', 'kiosk-', 'player_bg-'];
  const refused = new Set();
  await page.route(/\.(js|wasm)(\?|$)/, (route) => {
    const file = missing.find((name) => route.request().url().includes(`/${name}`));
    if (!file) return route.continue();
    refused.add(file);
    return route.abort();
  });
  // With these dice, the welcome's game soon needs the computer player.
  await page.addInitScript(() => (crypto.getRandomValues = (bytes) => bytes.fill(1)));
  await page.clock.install();
  await page.goto('embed.html?kiosk=60');
  const game = drive(page.locator('daldosa-game'));
  const failure = game.element.getByRole('alert');
  const hurryUntil = (check) =>
    expect(async () => {
      // A jump would make a download or the engine seem to hang, so the last try runs in real time.
      if (missing.length > 0 || (await failure.count()) > 0)
        await page.clock.fastForward(RETRY_PAUSE);
      await check();
    }).toPass({ intervals: [20] });
  let stuck;
  for (const file of [...missing]) {
    await hurryUntil(async () => {
      expect(refused).toContain(file);
      // Without the script, there is nothing to tell of the failure.
      if (file !== 'daldosa.js') expect(await failure.count()).toBeGreaterThan(0);
    });
    stuck = await game.record();
    missing.shift();
  }
  await hurryUntil(async () => expect(await game.record()).not.toBe(stuck));
  await expect(game.action('begin')).toBeVisible();
  await expect(failure).toHaveCount(0);
});

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 600, height: 900 } });
  const zoomOf = (page) => page.evaluate(() => visualViewport.scale);

  test('a pinch zooms an article’s game, but not a kiosk', async ({ context, page, start }) => {
    const devTools = await context.newCDPSession(page);
    const pinch = { x: 300, y: 300, scaleFactor: 2, relativeSpeed: 2000 };
    const game = await start({ kiosk: '60' });
    await devTools.send('Input.synthesizePinchGesture', pinch);
    expect(await zoomOf(page)).toBe(1);
    await game.run((element) => element.removeAttribute('kiosk'));
    await expect(game.action('throw')).toBeVisible();
    await devTools.send('Input.synthesizePinchGesture', pinch);
    expect(await zoomOf(page)).toBeGreaterThan(1.2);
  });

  test('a zoom that the tablet forces is undone on the welcome', async ({ context, page }) => {
    await page.clock.install();
    await page.goto('embed.html?kiosk=60');
    await (await driveWhenReady(page)).press('begin');
    const devTools = await context.newCDPSession(page);
    await devTools.send('Emulation.setPageScaleFactor', { pageScaleFactor: 3 });
    await expect.poll(() => zoomOf(page)).toBe(3);
    await page.clock.fastForward(61_000);
    await expect.poll(() => zoomOf(page)).toBeCloseTo(1);
  });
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
