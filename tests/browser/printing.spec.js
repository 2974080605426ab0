import { languages } from '../../www/locales/languages.ts';
import { expect, expectAccessible, test } from './support/fixtures.js';
import { watchComplaints } from './support/site.js';

const MM = 96 / 25.4;

/** The width and height of each printed page, in millimetres. */
async function printedPages(page) {
  const pdf = (await page.pdf({ format: 'A4', preferCSSPageSize: true })).toString('latin1');
  const boxes = [...pdf.matchAll(/\/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]/g)];
  return boxes.map(([, ...points]) => points.map((length) => Math.round((length / 72) * 25.4)));
}

for (const language of languages) {
  test(`in ${language}, each sheet is one A4 page, and the full rules are two`, async ({
    page,
  }) => {
    for (const name of ['rules-sheet', 'board-sheet']) {
      await page.goto(`${language}/rules.html`);
      await page.locator(`main a[href="${name}.html"]`).click();
      await page.waitForURL(`**/${name}.html`);
      expect(await printedPages(page), name).toEqual([[210, 297]]);
    }
    await page.goto(`${language}/rules.html`);
    expect(await printedPages(page)).toHaveLength(2);
  });
}

test('the printed board takes a krone in every hole, and no word or die touches it', async ({
  page,
}) => {
  await page.emulateMedia({ media: 'print' });
  for (const language of languages) {
    await page.goto(`${language}/board-sheet.html`);
    const { holes, touching } = await page.locator('.boat img').evaluate(async (image) => {
      const box = image.getBoundingClientRect();
      const scale = box.width / image.naturalWidth;
      const svg = await (await fetch(image.src)).text();
      const outlines = [...svg.matchAll(/ d="([^"]+)"/g)].map(([, data]) => data);
      const [pen, shapes] = [
        new OffscreenCanvas(1, 1).getContext('2d'),
        outlines.map((data) => new Path2D(data)),
      ];
      const isOnBoat = (x, y) =>
        shapes.some((shape) => pen.isPointInPath(shape, (x - box.x) / scale, (y - box.y) / scale));
      const others = [...document.querySelectorAll('.sheet p, .sheet h2, .patterns img')];
      return {
        holes: [...svg.matchAll(/ d="M[^"a]+a([\d.]+)/g)].map(([, radius]) => 2 * radius * scale),
        touching: others
          .filter((other) => {
            const { left, top, right, bottom } = other.getBoundingClientRect();
            return isOnBoat(left, top) || isOnBoat(right, bottom);
          })
          .map(({ outerHTML }) => outerHTML),
      };
    });
    expect(holes).toHaveLength(37);
    expect(Math.min(...holes) / MM).toBeGreaterThan(21);
    expect(touching, language).toEqual([]);
  }
});

test('the sheets fit a phone, are accessible, and print under a strict policy', async ({
  page,
  host,
}) => {
  const { url } = await host({
    headers: () => ({ 'Content-Security-Policy': "default-src 'self'" }),
  });
  const complaints = await watchComplaints(page);
  await page.setViewportSize({ width: 320, height: 640 });
  await page.emulateMedia({ colorScheme: 'dark' });
  for (const name of ['rules-sheet', 'board-sheet']) {
    await page.goto(`${url}fr/${name}.html`);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    await page.evaluate(() => (window.print = () => (document.title = 'Printed')));
    await page.getByRole('button', { name: 'Imprimer' }).click();
    await expect(page).toHaveTitle('Printed');
    expect(complaints).toEqual([]);
    await expectAccessible(page);
  }
});
