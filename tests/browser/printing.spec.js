import { getDocumentProxy } from 'unpdf';
import { languages } from '../../www/locales/languages.ts';
import { expect, expectAccessible, test } from './support/fixtures.js';
import { watchComplaints } from './support/site.js';

const MM = 96 / 25.4;

const SHEETS = ['rules-sheet', 'board-sheet', 'counters-sheet', 'work-sheet', 'answers-sheet'];

/** Each printed page's width and height in millimetres, and its smallest type in points. */
async function printedPages(page) {
  const bytes = await page.pdf({ format: 'A4', preferCSSPageSize: true });
  const pdf = await getDocumentProxy(new Uint8Array(bytes));
  const read = async (_, at) => {
    const sheet = await pdf.getPage(at + 1);
    const words = (await sheet.getTextContent()).items.filter(({ str }) => str.trim());
    expect(words.length).toBeGreaterThan(5);
    return {
      size: sheet.view.slice(2).map((length) => Math.round((length / 72) * 25.4)),
      type: Math.min(...words.map(({ height }) => height)),
    };
  };
  return Promise.all(Array.from({ length: pdf.numPages }, read));
}

for (const language of languages) {
  test(`in ${language}, each sheet is one A4 page at 11 pt, and the full rules are two`, async ({
    page,
  }) => {
    await page.goto(`${language}/rules.html`);
    expect(await printedPages(page)).toHaveLength(2);
    for (const name of ['lesson', ...SHEETS]) {
      await page.goto(`${language}/${name}.html`);
      const pages = await printedPages(page);
      expect(
        pages.map(({ size }) => size),
        name,
      ).toEqual([[210, 297]]);
      expect(pages[0].type, name).toBeGreaterThanOrEqual(11);
    }
  });
}

test('a printed counter lies within a hole, and the sheet has as many as it says', async ({
  page,
}) => {
  await page.emulateMedia({ media: 'print' });
  await page.goto('en/counters-sheet.html');
  const strips = await page.locator('.game img').evaluateAll((images) =>
    Promise.all(
      images.map(async ({ src, width }) => {
        const svg = await (await fetch(src)).text();
        return { width, sleepers: svg.match(/<rect x=/g).length };
      }),
    ),
  );
  for (const { width, sleepers } of strips) {
    expect(sleepers).toBe(12);
    expect((Math.SQRT2 * width) / sleepers / MM).toBeLessThan(21.5);
  }
  await expect(page.locator('.sheet')).toContainText(`has ${12 * strips.length} counters`);
});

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
  for (const name of ['lesson', ...SHEETS]) {
    await page.goto(`${url}fr/${name}.html`);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    await page.evaluate(() => (window.print = () => (document.title = 'Printed')));
    await page.getByRole('button', { name: 'Imprimer' }).click();
    await expect(page).toHaveTitle('Printed');
    expect(complaints).toEqual([]);
    await expectAccessible(page);
  }
});
