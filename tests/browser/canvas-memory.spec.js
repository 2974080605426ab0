// Only a board near the viewport has a bitmap. The others still play and print.

import { article } from './support/fixtures.js';
import { BY_HAND, CHOICE, drive, expect, LAST_PEG, test } from './support/game.js';
import { tag, whenReady } from './support/site.js';

const BOARD = tag({ ...BY_HAND, position: CHOICE, style: 'width:500px;height:300px' });
const FIGURE = tag({ mode: 'diagram', position: CHOICE, style: 'width:500px' });
const gap = (height) => `<div class="gap" style="height:${height}px"></div>`;

/** Gives the page `bitmaps()`, which tells for each element what its canvas holds. */
function defineBitmaps() {
  window.bitmaps = () =>
    [...document.querySelectorAll('daldosa-game')].map((game) => {
      const canvas = game.shadowRoot.querySelector('canvas');
      const { width, height } = canvas;
      if (width * height === 0) return 'none';
      const { data } = canvas.getContext('2d').getImageData(width / 2, height / 2, 1, 1);
      return data[3] > 0 ? 'painted' : 'blank';
    });
}

const bitmaps = (page) => page.evaluate(() => window.bitmaps());

/** Scrolls, and gives the bitmaps as they are when the next frame is drawn. */
const scrollTo = (scroller, top) =>
  scroller.evaluate(async (element, y) => {
    element.scrollTo(0, y);
    await new Promise(requestAnimationFrame);
    return window.bitmaps();
  }, top);

async function whenAllReady(page) {
  for (const element of await page.locator('daldosa-game').all()) await whenReady(element);
}

test.beforeEach(({ page }) => page.addInitScript(defineBitmaps));

test('a board in view is painted as soon as it is ready', async ({ embed, page }) => {
  await embed('');
  const whenFirstReady = await page.evaluate(
    async (markup) => {
      await customElements.whenDefined('daldosa-game');
      document.body.innerHTML = markup;
      await Promise.all([...document.querySelectorAll('daldosa-game')].map(({ ready }) => ready));
      return window.bitmaps();
    },
    BOARD + FIGURE + gap(3000) + BOARD,
  );
  expect(whenFirstReady).toEqual(['painted', 'painted', 'none']);
});

/** Scrolls a view of 600 px over a board, a gap of 3,000 px and another board. */
async function expectPaintedAhead(page, scroller) {
  await whenAllReady(page);
  expect(await bitmaps(page)).toEqual(['painted', 'none']);
  expect(await scrollTo(scroller, 2600)).toEqual(['none', 'painted']);
  await expect(page.locator('daldosa-game').last()).not.toBeInViewport();
  expect(await scrollTo(scroller, 0)).toEqual(['painted', 'none']);
}

test.describe('a board is painted before it scrolls into view, and freed afterwards', () => {
  const boards = BOARD + gap(3000) + BOARD;
  const scrolling = (inner) =>
    `<div id="scroller" style="height:500px;overflow:auto">${inner}</div>`;
  test.use({ viewport: { width: 800, height: 600 } });

  test('in the page', async ({ embed, page }) => {
    await embed(`<div style="overflow:hidden">${boards}</div>`);
    await expectPaintedAhead(page, page.locator('html'));
  });

  test('in a scrolling container', async ({ embed, page }) => {
    await embed(scrolling(boards));
    await expectPaintedAhead(page, page.locator('#scroller'));
  });

  test('in the slot of another component', async ({ embed, page }) => {
    const shadow = `<template shadowrootmode="open">${scrolling('<slot></slot>')}</template>`;
    await embed(`<div>${shadow}${boards}</div>`);
    await expectPaintedAhead(page, page.locator('#scroller'));
  });

  test('in a frame from another origin', async ({ embed, host, page }) => {
    const { url } = await host({ files: { 'inner.html': article(boards) } });
    await embed(`<iframe src="${url}inner.html" width="700" height="600"></iframe>`);
    const [, frame] = page.frames();
    await expectPaintedAhead(frame, frame.locator('html'));
  });
});

test('a board is painted when the layout brings it into view', async ({ embed, page }) => {
  await embed(`<div hidden>${FIGURE}</div>${gap(3000)}${BOARD}`);
  await whenAllReady(page);
  expect(await bitmaps(page)).toEqual(['none', 'none']);
  await page.locator('main > [hidden]').evaluate((parent) => (parent.hidden = false));
  await expect.poll(() => bitmaps(page)).toEqual(['painted', 'none']);
  await page.locator('.gap').evaluate((element) => element.remove());
  await expect.poll(() => bitmaps(page)).toEqual(['painted', 'painted']);
});

test('a far board plays, lays out its holes and gives a picture', async ({
  embed,
  events,
  page,
}) => {
  const board = tag({ ...BY_HAND, position: LAST_PEG });
  await embed(board + gap(3000) + board);
  await whenAllReady(page);
  const games = (await page.locator('daldosa-game').all()).map(drive);
  const [near, far] = await Promise.all(
    games.map(async (game) => {
      const [box, hole] = [await game.element.boundingBox(), await game.hole('m3').boundingBox()];
      const png = await game.run(async (element) => {
        element.play('m1xm3');
        return (await element.picture('image/png')).size;
      });
      return { png, hole: [hole.x, hole.y - box.y, hole.width].map(Math.round) };
    }),
  );
  expect(far).toEqual(near);
  await expect.poll(() => events.filter(({ type }) => type === 'end')).toHaveLength(2);
  expect(await bitmaps(page)).toEqual(['painted', 'none']);
});

test('boards that were never scrolled to are printed', async ({ embed, page }) => {
  // Each has a width of its own, so that the PDF cannot share one image among them.
  const widths = [400, 440, 480];
  const figures = widths.map((width) => FIGURE.replace('500px', `${width}px`));
  await embed(figures.join(gap(3000)) + BOARD);
  await whenAllReady(page);
  const onScreen = ['painted', 'none', 'none', 'none'];
  expect(await bitmaps(page)).toEqual(onScreen);

  const pdf = (await page.pdf()).toString('latin1');
  const images = [...pdf.matchAll(/\/Subtype \/Image\s+\/Width (\d+)/g)];
  expect(images.map(([, pixels]) => pixels / 3)).toEqual(expect.arrayContaining([...widths, 500]));
  await expect.poll(() => bitmaps(page)).toEqual(onScreen);

  await page.emulateMedia({ media: 'print' });
  await expect.poll(() => bitmaps(page)).toEqual(Array(4).fill('painted'));
  await page.emulateMedia({ media: 'screen' });
  await expect.poll(() => bitmaps(page)).toEqual(onScreen);
});
