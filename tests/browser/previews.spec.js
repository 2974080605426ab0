import { previewTags, siteAddress } from '../../scripts/pages/preview.ts';
import { expect, test } from './support/fixtures.js';

test.use({ javaScriptEnabled: false });

test('the game and the reading pages have a preview, with a picture of the size stated', async ({
  page,
  host,
}) => {
  const { url } = await host({ base: '/games/' });
  const tag = (name) => page.locator(`meta[property="og:${name}"]`).getAttribute('content');
  for (const path of ['', 'da/rules.html', 'fr/history.html', 'nn/board-sheet.html']) {
    await page.goto(url + path);
    expect(await page.title()).toContain(await tag('title'));
    expect(await tag('locale')).toMatch(new RegExp(`^${path.slice(0, 2) || 'en'}_`));
    expect(new URL(await tag('image'), page.url()).href).toBe(`${url}preview.png`);
  }
  const png = await (await page.request.get(`${url}preview.png`)).body();
  const stated = [await tag('image:width'), await tag('image:height')].map(Number);
  expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual(stated);
});

test('a site’s address makes the picture’s absolute, and a bad one stops the build', () => {
  const subject = { language: 'nb', title: 'Regler', description: 'Slik spiller du' };
  for (const given of ['https://example.org/spill', 'https://example.org/spill/']) {
    const { markup } = previewTags(subject, '../', siteAddress(given));
    expect(markup).toContain('content="https://example.org/spill/preview.png"');
  }
  for (const given of ['example.org', '/spill/', 'https://example.org/?lang=nb']) {
    expect(() => siteAddress(given)).toThrow('DALDOSA_SITE');
  }
});
