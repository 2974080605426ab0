// Browsers that lack something, networks that fail or hang, and crashes.

import { RETRY_PAUSE } from '../../www/platform/download.ts';
import { BY_HAND, CHOICE, drive, expect, test } from './support/game.js';
import { tag, whenReady } from './support/site.js';

const THINKING = { ...BY_HAND, opponent: '5', position: CHOICE.replace(' a ', ' b ') };
const expectReply = (game) => expect.poll(game.record).toMatch(/^b 13 \S+ \S+/m);

for (const [lack, remove, cause] of [
  ['WebAssembly', () => delete window.WebAssembly, 'WebAssembly is turned off'],
  ['constructed sheets', () => delete CSSStyleSheet.prototype.replaceSync, 'too old'],
  ['adopted sheets', () => delete ShadowRoot.prototype.adoptedStyleSheets, 'too old'],
  [
    'a feature of WebAssembly',
    () => (WebAssembly.instantiate = () => Promise.reject(new WebAssembly.CompileError())),
    'too old',
  ],
]) {
  test(`without ${lack} the reader gets the fallback and the cause`, async ({ embed, page }) => {
    await page.addInitScript(remove);
    const element = await embed('<daldosa-game><p>A picture instead</p></daldosa-game>');
    await expect(whenReady(element)).rejects.toThrow();
    await expect(page.getByText('A picture instead')).toBeVisible();
    await expect(element.getByRole('alert')).toContainText(cause);
    await expect(element.getByRole('button')).toHaveCount(0);
  });
}

test('a bad record or a lost file is not blamed on the browser', async ({ page }) => {
  for (const query of ['src=missing.txt', 'position=nonsense', 'mode=learn']) {
    await page.route('**/lessons-*', (route) => route.abort());
    await page.goto(`embed.html?${query}`);
    await expect(page.getByRole('alert').first()).not.toBeEmpty();
    await expect(page.getByText('needs JavaScript')).toBeHidden();
  }
});

/** The browser under test remembers a failed import, as those at the floor do. */
for (const [files, attributes, actions] of [
  ['board_bg-*', {}, []],
  ['game-*.json', {}, []],
  ['lessons-*', { mode: 'learn' }, []],
  ['learn-*', {}, ['lessons']],
  ['lessons-*', {}, ['menu', 'learn']],
]) {
  test(`after ${files} has failed in ${actions.at(-1) ?? 'the start'}, a retry mends it`, async ({
    embed,
    page,
  }) => {
    await page.route(`**/${files}`, (route) => route.abort());
    const game = drive(await embed(tag(attributes)));
    await game.press(...actions);
    await expect(game.element.getByRole('alert')).toContainText('could not be loaded');
    await page.unrouteAll();
    await game.press('retry');
    await whenReady(game.element);
    await expect(game.status).toContainText(/^(board|game)/.test(files) ? 'Capture' : '1/7');
  });
}

for (const [files, action] of [
  ['player_bg-*', 'throw'],
  ['menu-*', 'menu'],
]) {
  test(`while ${files} hangs the line says so, and then a retry is offered`, async ({
    page,
    start,
  }) => {
    await page.clock.install();
    await page.route(`**/${files}`, () => undefined);
    const game = await start(THINKING);
    await game.press(action);
    await expect(game.status).toContainText('Loading…');
    await page.clock.fastForward(16_000);
    await expect(game.element.getByRole('alert')).toContainText('could not be loaded');
    await page.unrouteAll();
    await game.press(action === 'menu' ? 'retry' : 'close');
    if (action === 'menu') await expect(game.action('settings')).toBeVisible();
    else await expectReply(game);
  });
}

/** Makes the board's WebAssembly trap at the next intent after `window.trap` is set. */
function trapOnDemand() {
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...values) => {
    const { instance, module } = await instantiate(...values);
    const exports = { ...instance.exports };
    exports.session_send &&= (...words) => {
      if (!window.trap) return instance.exports.session_send(...words);
      window.trap = false;
      throw new WebAssembly.RuntimeError('unreachable');
    };
    return { instance: { exports }, module };
  };
}

for (const save of [{}, { save: 'test' }]) {
  test(`a crash is told, and the game goes on ${save.save ? 'with' : 'without'} storage`, async ({
    events,
    page,
    start,
  }) => {
    await page.addInitScript(trapOnDemand);
    const game = await start({ ...BY_HAND, ...save, position: CHOICE });
    await game.tap('m2 m5');
    const [position, record] = [await game.position(), await game.record()];
    await page.evaluate(() => (window.trap = true));
    await game.tap('a4');
    await expect(game.element.getByRole('alert')).toContainText('stopped because of an error');
    await expect(game.status).toBeHidden();
    await expect.poll(() => events.at(-1).message).toContain('unreachable');
    expect([await game.position(), await game.record()]).toEqual([position, record]);
    await expect(game.run((element) => element.play('a4-a3'))).rejects.toThrow('crashed');

    await game.press('recover');
    await expect(game.status).toBeVisible();
    await expect.poll(game.record).toBe(record);
    await game.tap('a4 a3');
    expect(await game.record()).toContain('m2xm5 a4-a3');
  });
}

test('a kiosk that crashes starts again by itself', async ({ page, start }) => {
  await page.clock.install();
  await page.addInitScript(trapOnDemand);
  const game = await start({ kiosk: '60' });
  await page.evaluate(() => (window.trap = true));
  await expect(async () => {
    expect(await page.evaluate(() => window.trap)).toBe(false);
    await page.clock.fastForward(RETRY_PAUSE);
    expect(await game.action('begin').isVisible()).toBe(true);
  }).toPass({ intervals: [20] });
});

test('a worker that dies without a word is started again', async ({ page, start }) => {
  const game = await start({ ...THINKING, position: CHOICE });
  await game.press('hint');
  await expect(game.element.getByRole('log')).toContainText('An arrow from');
  await page.workers()[0].evaluate(() => (self.onmessage = null));
  await game.set('position', THINKING.position);
  await game.press('throw');
  await expect(game.status).toContainText('Loading…');
  await expectReply(game);
});
