import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { previewTags, siteAddress } from '../../scripts/pages/preview.ts';
import { dist } from '../../scripts/paths.ts';
import { languages } from '../../www/locales/languages.ts';
import { expect, test } from './support/fixtures.js';
import { whenReady } from './support/site.js';

/** A page's Open Graph tags, as a service that runs no script reads them. */
function previewOf(path) {
  const page = readFileSync(join(dist, path), 'utf8');
  const tags = page.matchAll(/property="og:([\w:]+)"\s+content="([^"]*)"/g);
  return Object.fromEntries([...tags].map(([, name, content]) => [name, content]));
}

test('every page has its preview in its own language', () => {
  const names = readdirSync(join(dist, 'en')).filter((name) => name.endsWith('.html'));
  expect(names).toContain('play.html');
  for (const name of names) {
    const english = previewOf(`en/${name}`);
    for (const language of languages.filter((it) => it !== 'en')) {
      const preview = previewOf(`${language}/${name}`);
      expect(preview.locale).toMatch(new RegExp(`^${language}_`));
      expect(preview.image).toBe('../preview.png');
      for (const tag of ['title', 'description', 'image:alt']) {
        expect(preview[tag], `${language}/${name} ${tag}`).toBeTruthy();
        expect(preview[tag], `${language}/${name} ${tag}`).not.toBe(english[tag]);
      }
    }
  }
});

test('the game’s preview has a picture of the size stated', () => {
  const preview = previewOf('index.html');
  const png = readFileSync(join(dist, preview.image));
  const stated = [preview['image:width'], preview['image:height']].map(Number);
  expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual(stated);
});

test.describe('a language’s own game page', () => {
  test.use({ serviceWorkers: 'allow' });

  test('keeps an address for the language shown, finds the relay, and works offline', async ({
    page,
    host,
  }) => {
    const files = { 'relay.txt': 'ws://127.0.0.1:1' };
    const server = await host({ base: '/games/', files });
    const game = page.locator('daldosa-game');
    await page.goto(`${server.url}nb/play.html`);
    await expect(game).toHaveAttribute('lang', 'nb');
    await expect(game).toHaveAttribute('relay', files['relay.txt']);
    await page.locator('summary:visible').click();
    await page.getByRole('link', { name: 'Dansk' }).click();
    await expect(page).toHaveURL(`${server.url}da/play.html`);

    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
    await server.close();
    await page.reload();
    await whenReady(game);
    await page.locator('header .to-rules:visible').click();
    await expect(page.locator('h1')).toHaveText('Reglerne i daldøsa');
  });
});

test('a shared game has the sender’s preview, and opens in the reader’s language', async ({
  page,
  browser,
}) => {
  const position = '.aaaaaaaaaaa/A..B........./.bbbbbbbbbbb a 23';
  await page.goto('?lang=fr');
  const game = page.locator('daldosa-game');
  await whenReady(game);
  await game.evaluate((element, text) => (element.position = text), position);
  await game.locator('[data-action="menu"]').click();
  await game.getByRole('button', { name: 'Cette partie' }).click();
  await game.getByRole('button', { name: /^Partager/ }).click();
  const link = await game.locator('#position-link').inputValue();
  expect(link).toContain('/fr/play.html#g=');

  const reader = await browser.newPage({ locale: 'da-DK', serviceWorkers: 'block' });
  await reader.goto(link);
  await expect(reader.locator('daldosa-game')).toHaveJSProperty('position', position);
  await expect(reader.locator('html')).toHaveAttribute('lang', 'da');
  await expect(reader).toHaveURL(/da\/play.html$/);
  await reader.close();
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
