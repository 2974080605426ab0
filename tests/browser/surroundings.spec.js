// The element in other people's pages.

import { readFileSync } from 'node:fs';
import { article } from './support/fixtures.js';
import { BY_HAND, CHOICE, drive, driveWhenReady, expect, test } from './support/game.js';
import { whenReady } from './support/site.js';

const AT_CHOICE = { ...BY_HAND, position: CHOICE };
const manual = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');
const sharpness = (game) =>
  game.element
    .locator('canvas')
    .evaluate((canvas) => canvas.width / canvas.getBoundingClientRect().width);

test('it has a width in a parent that takes its own from the contents', async ({ embed, page }) => {
  const game = '<daldosa-game style="display:block;height:560px"></daldosa-game>';
  const parents = [
    `<dialog open>${game}</dialog>`,
    `<figure style="float:right;margin:0">${game}</figure>`,
    `<table><tr><td>${game}</table>`,
    `<div style="display:flex"><div>${game}</div></div>`,
    `<div style="display:grid;justify-items:center"><div>${game}</div></div>`,
    '<div style="display:flex;flex-direction:column;min-height:560px"><daldosa-game style="flex:1;height:auto"></daldosa-game></div>',
  ];
  await embed(parents.join('<br clear="all">'));
  for (const [width, least] of [
    [1280, 700],
    [360, 300],
  ]) {
    await page.setViewportSize({ width, height: 640 });
    for (const element of await page.locator('daldosa-game').all()) {
      await whenReady(element);
      const box = await element.locator('.frame').boundingBox();
      expect([box.width >= least, box.width <= width, box.height]).toEqual([true, true, 560]);
    }
  }
});

for (const style of ['zoom:1.1', 'zoom:0.7', 'scale:1.3;transform-origin:0 0', 'rotate:180deg']) {
  test(`under ${style} a drag lands where it is let go, and the board is sharp`, async ({
    page,
    start,
  }) => {
    const game = await start(AT_CHOICE, { before: '<div style="width:700px">', after: '</div>' });
    await game.run((element, css) => (element.parentElement.style.cssText += css), style);
    await expect.poll(() => sharpness(game)).toBeGreaterThan(0.98);
    await game.hole('m9').hover();
    await page.mouse.down();
    await game.hole('m11').hover({ force: true });
    await game.hole('m12').hover({ force: true });
    await page.mouse.up();
    await game.tap('a4 a3');
    expect(await game.record()).toContain('a 13 m9-m12 a4-a3');
  });
}

test('it can be moved to another document, and back', async ({ page, start }) => {
  const game = await start(AT_CHOICE, { after: '<iframe width="800" height="600"></iframe>' });
  await game.press('menu', 'close');
  await game.run((element) =>
    document.querySelector('iframe').contentDocument.body.append(element),
  );
  const moved = drive(page.frameLocator('iframe').locator('daldosa-game'));
  await expect(moved.hole('m9')).toHaveCSS('position', 'absolute');
  await moved.hole('m9').dragTo(moved.hole('m12'));
  await moved.press('menu', 'game', 'moves');
  await expect(moved.element.locator('.veil')).toHaveCSS('position', 'absolute');
  await expect(moved.element.getByRole('table')).toContainText('m9-m12');
  await moved.press('close');
  await page.evaluate(() => {
    const frame = document.querySelector('iframe');
    frame.replaceWith(frame.contentDocument.querySelector('daldosa-game'));
  });
  await game.tap('a4');
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('Enter');
  expect(await game.record()).toContain('a 13 m9-m12 a4-a3');
  expect(await sharpness(game)).toBeCloseTo(1, 1);
});

test('the page decides what takes a click, and what lies on top', async ({ page, start }) => {
  const before = '<header style="position:sticky;top:0;height:200px;background:#fff">Top</header>';
  const game = await start(AT_CHOICE, { before, after: '<p style="height:200vh">' });
  await game.press('menu');
  const topmost = (y) => page.evaluate((top) => document.elementFromPoint(640, top).localName, y);
  await page.evaluate(() => scrollTo(0, 400));
  expect([await topmost(150), await topmost(300)]).toEqual(['header', 'daldosa-game']);
  for (const css of ['pointer-events:none', 'visibility:hidden']) {
    await game.run((element, text) => (element.parentElement.style.cssText = text), css);
    expect(await topmost(300)).not.toBe('daldosa-game');
  }
});

test('keys that a control uses are kept from the page’s shortcuts', async ({ page, start }) => {
  const game = await start(BY_HAND);
  await page.evaluate(() => {
    window.taken = [];
    const take = (keys) => (event) => {
      if (!keys.includes(event.key) || event.target.matches('input')) return;
      window.taken.push(event.key);
      event.preventDefault();
    };
    document.addEventListener('keydown', take(['s']), true);
    for (const type of ['keydown', 'keypress', 'keyup'])
      document.addEventListener(type, take(['t', ' ', 'ArrowRight', '?']));
  });
  await game.press('menu');
  await game.action('new').press(' ');
  const name = game.element.getByRole('textbox').first();
  await name.pressSequentially('Kristin Ås');
  await expect(name).toHaveValue('Kristin Ås');
  await game.element.getByRole('radio').first().press('ArrowRight');
  await expect(game.element.getByRole('radio').nth(1)).toBeChecked();
  await game.action('close').press('?');
  expect(await page.evaluate(() => window.taken)).toEqual(['?', '?']);
});

test('in print it has dark letters, and keeps its proportions and the places of its names', async ({
  page,
  start,
}) => {
  const game = await start(AT_CHOICE);
  const shape = async () => {
    const [canvas, plate] = await Promise.all(
      ['canvas', '.plate.a'].map((part) => game.element.locator(part).boundingBox()),
    );
    return [
      canvas.width / canvas.height,
      (plate.y - canvas.y) / canvas.height,
      plate.width / canvas.width,
    ];
  };
  const onScreen = await shape();
  await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
  await page.emulateMedia({ media: 'print' });
  await game.run((element) => (element.style.width = '640px'));
  (await shape()).forEach((ratio, at) => expect(ratio).toBeCloseTo(onScreen[at], 1));
  await expect(game.element.locator('.plate.a')).toHaveCSS('color', 'rgb(0, 0, 0)');
  await page.emulateMedia({ media: 'screen' });
  await page.evaluate(() => dispatchEvent(new Event('afterprint')));
  await expect.poll(() => sharpness(game)).toBeCloseTo(1, 1);
  expect(await game.element.locator('.frame').boundingBox()).toMatchObject({
    width: 640,
    height: 560,
  });
});

test('the manual’s snippets work from an article deep in a site', async ({ host, page }) => {
  const snippets = ['README.md', 'docs/embedding.md']
    .flatMap((path) => manual(path).match(/(?<=```html\n)[^`]+/g))
    .filter((snippet) => /<script|<iframe/.test(snippet));
  expect(snippets).toHaveLength(3);
  const { origin } = new URL((await host({ base: '/daldosa/' })).url);
  for (const snippet of snippets) {
    const body = article(snippet, null);
    await page.route('**/2026/12/post/', (route) =>
      route.fulfill({ body, contentType: 'text/html' }),
    );
    await page.goto(`${origin}/2026/12/post/`);
    const isFramed = snippet.includes('<iframe');
    if (isFramed) expect(snippet).toMatch(/allow="[^"]*clipboard-write/);
    const game = await driveWhenReady(isFramed ? page.frameLocator('iframe') : page);
    await expect(game.hole('m1')).toBeVisible();
  }
});

test('the moves of a very long game are listed a stretch at a time', async ({ start }) => {
  const game = await start(BY_HAND);
  await game.run((element) => (element.record = 'a 23 -\nb 23 -\n'.repeat(2500)));
  await game.press('menu', 'game', 'moves');
  const rows = game.element.locator('tbody tr');
  await expect(rows).toHaveCount(200);
  await game.press('more');
  await expect(rows).toHaveCount(400);
  await expect(rows.last()).toContainText('4601');
});
