import { BY_HAND, CHOICE, driveWhenReady, expect, test as base } from './support/game.js';

const test = base.extend({
  /** Opens the game page in French, whose words are the longest, in a window of this size. */
  visit: async ({ host, page }, use) => {
    const { url } = await host();
    await use(async (width, height, fragment = '') => {
      await page.setViewportSize({ width, height });
      await page.goto(`${url}?lang=fr${fragment}`);
      return driveWhenReady(page);
    });
  },
});

const INSTRUCTION_AND_TIP =
  'À vous. Touchez un pion cerclé d’or, puis le trou où il doit aller. Un double X vous donne un nouveau lancer, et chaque X réveille un pion endormi.';

async function pitch(game) {
  const [from, to] = await Promise.all(['m5', 'm6'].map((name) => game.hole(name).boundingBox()));
  return Math.hypot(to.x - from.x, to.y - from.y);
}

const isCut = (part) =>
  part.scrollHeight > part.clientHeight + 1 || part.scrollWidth > part.clientWidth;

test('at 200% zoom in a 1366×660 window, holes are 75 screen pixels apart', async ({ visit }) => {
  const game = await visit(683, 330);
  expect(2 * (await pitch(game))).toBeGreaterThanOrEqual(75);
  await game.set('mode', 'learn');
  await expect(game.action('skip')).toBeVisible();
  await expect(game.element.locator('.plate')).toHaveCount(0);
  await expect.poll(async () => 2 * (await pitch(game))).toBeGreaterThanOrEqual(75);
});

test('a game with a friend has holes 24 pixels apart on a phone on its side', async ({ visit }) => {
  const game = await visit(740, 300);
  await game.run((element) => element.invite());
  await expect(game.element.locator('.friend')).toBeVisible();
  await expect.poll(() => pitch(game)).toBeGreaterThanOrEqual(24);
});

for (const [width, height] of [
  [360, 640],
  [740, 300],
  [683, 330],
]) {
  test(`at ${width}×${height}, a long text fits beside a button`, async ({ visit }) => {
    const game = await visit(width, height);
    await expect(game.element.locator('.bar button')).toBeVisible();
    const before = await game.hole('m5').boundingBox();
    await game.status.evaluate((status, text) => {
      status.textContent = text;
      status.closest('.bar').classList.add('wordy');
    }, INSTRUCTION_AND_TIP);
    expect(await game.status.evaluate(isCut)).toBe(false);
    expect(await game.hole('m5').boundingBox()).toEqual(before);
  });
}

test('no opponent’s name is cut at 320 pixels', async ({ embed, page }) => {
  await page.setViewportSize({ width: 336, height: 568 });
  const levels = [1, 2, 3, 4, 5].map((level) => `<daldosa-game opponent=${level}></daldosa-game>`);
  await embed(levels.join(''));
  for (const lang of ['nb', 'nn', 'da', 'en', 'fr']) {
    await page.evaluate((lang) => {
      for (const game of document.querySelectorAll('daldosa-game')) game.lang = lang;
    }, lang);
    await expect(page.locator(`.frame[lang=${lang}] .plate.b .emblem`)).toHaveCount(5);
    for (const name of await page.locator('.plate b').all()) {
      expect(await name.evaluate(isCut)).toBe(false);
      expect((await name.boundingBox()).height, await name.textContent()).toBeLessThan(20);
    }
  }
});

test('a very long name leaves the instruction in the bar', async ({ visit }) => {
  const game = await visit(320, 568);
  await game.set('opponent', 'human');
  const record = `Position: ${CHOICE}\nA: ${'Wilhelmina '.repeat(20)}\nB: Bo`;
  await game.run((element, text) => (element.record = text), record);
  await expect(game.status).toContainText('Wilhelmina');
  expect(await game.status.evaluate(isCut)).toBe(false);
  expect(await game.element.locator('.plate.a').evaluate(isCut)).toBe(false);
});

/** Runs in the page: the contrast between the sleeper in a hole and the deck beside it. */
function contrastAt(game, hole) {
  const canvas = game.shadowRoot.querySelector('canvas');
  const box = game.shadowRoot.querySelector(`[data-hole="${hole}"]`);
  const scale = canvas.width / canvas.clientWidth;
  const light = (share) => {
    const x = (box.offsetLeft + box.offsetWidth * share) * scale;
    const y = (box.offsetTop + box.offsetHeight * 0.4) * scale;
    const [red, green, blue] = [...canvas.getContext('2d').getImageData(x, y, 1, 1).data].map(
      (byte) => ((byte / 255 + 0.055) / 1.055) ** 2.4,
    );
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  };
  const [peg, deck] = [light(0.5), light(0.05)];
  return Math.max(peg / deck, deck / peg);
}

test('the plain board follows the device, until the player chooses', async ({ page, start }) => {
  await page.emulateMedia({ contrast: 'more' });
  let game = await start({ ...BY_HAND, save: 'plain', style: 'width: 360px' });
  for (const theme of ['light', 'dark']) {
    await game.set('theme', theme);
    for (const hole of ['a6', 'b6'])
      await expect.poll(() => game.run(contrastAt, hole)).toBeGreaterThanOrEqual(3);
  }
  await game.press('menu', 'settings');
  await game.element.getByLabel('Plain board').uncheck();
  await expect.poll(() => game.run(contrastAt, 'b6')).toBeLessThan(3);
  await page.reload();
  game = await driveWhenReady(page);
  await expect(game.element.locator('.frame')).not.toHaveAttribute('data-plain');
});

test('the game page has a speaker button, and an embed only if it asks', async ({
  page,
  start,
  visit,
}) => {
  const embedded = await start(BY_HAND);
  await expect(embedded.action('sound')).toHaveCount(0);
  await embedded.set('speaker', '');
  await expect(embedded.action('sound')).toBeVisible();

  const game = await visit(360, 640);
  await expect(game.action('sound')).toHaveAttribute('aria-pressed', 'false');
  await game.press('sound');
  await page.reload();
  await expect(game.action('sound')).toHaveAttribute('aria-pressed', 'true');
});

test('the settings turn full screen on and off', async ({ page, start }) => {
  const game = await start(BY_HAND);
  for (const wanted of ['daldosa-game', undefined]) {
    await game.press('menu', 'settings');
    await game.element.getByLabel('Full screen').click();
    await expect
      .poll(() => page.evaluate(() => document.fullscreenElement?.localName))
      .toBe(wanted);
  }
});
