// Figures that move, come close and have labels.

import { expect, expectAccessible, test } from './support/game.js';

const WAKE = { mode: 'diagram', loop: 'a1-m1 m1-m4', crop: '1-5', labels: 'a1: <b>Stern' };
const GAP = '<p style="height:900px"></p>';

const pixels = (figure) =>
  figure.run((game) => game.shadowRoot.querySelector('canvas').toDataURL());

/** How many frames the page asks for while the browser draws five. */
const framesAsked = (page) =>
  page.evaluate(async () => {
    const ask = requestAnimationFrame;
    let count = 0;
    window.requestAnimationFrame = (callback) => (count++, ask(callback));
    for (let frame = 0; frame < 5; frame++) await new Promise((resolve) => ask(resolve));
    window.requestAnimationFrame = ask;
    return count;
  });

test.use({ viewport: { width: 360, height: 640 } });

test('a loop runs only in view, pauses to arrows, and tells its moves', async ({ page, start }) => {
  const figure = await start(WAKE, { after: GAP });
  await expect.poll(() => framesAsked(page)).toBeGreaterThan(0);
  await expect(figure.element.getByRole('img')).toHaveAccessibleName(
    /Only holes 1 to 5.*<b>Stern.*Red woke the peg in a1 and moved it to m1\. Red moved from m1 to m4\./,
  );
  await expectAccessible(page);
  const { width, height } = await figure.element.boundingBox();
  expect(height / width).toBeGreaterThan(0.75);

  await page.evaluate(() => scrollTo(0, 500));
  await expect.poll(() => framesAsked(page)).toBe(0);
  await page.evaluate(() => scrollTo(0, 0));
  await expect.poll(() => framesAsked(page)).toBeGreaterThan(0);

  await figure.element.getByRole('button', { name: 'Pause' }).press('Enter');
  await expect.poll(() => framesAsked(page)).toBe(0);
  const paused = await pixels(figure);
  await figure.element.getByRole('button', { name: 'Play' }).click();
  await expect.poll(() => pixels(figure)).not.toBe(paused);

  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect(figure.action('pause')).toHaveCount(0);
  await expect.poll(() => pixels(figure)).toBe(paused);

  await page.emulateMedia({ reducedMotion: 'no-preference', media: 'print' });
  await expect(figure.action('pause')).toBeHidden();
  await expect.poll(() => framesAsked(page)).toBe(0);
});

test('picture() has the crop, the labels and the loop’s arrows', async ({ start }) => {
  const figure = await start({ ...WAKE, position: 'a.........../............./............ a -' });
  const svg = await figure.run(async (game) => (await game.picture('image/svg+xml')).text());
  const texts = [...svg.matchAll(/>([^<]+)<\/text>/g)].map((match) => match[1]);
  expect(texts.join(' ')).toBe('a m b 1 2 3 4 5 &lt;b&gt;Stern 1 2');
  const [width, height] = await figure.run(async (game) => {
    const image = await createImageBitmap(await game.picture('image/png'));
    return [image.width, image.height];
  });
  expect([width, height > 2400]).toEqual([3200, true]);

  await figure.set('crop', '');
  await figure.set('labels', '');
  const box = await figure.element.boundingBox();
  expect(box.width / box.height).toBeCloseTo(17 / 6, 1);
});
