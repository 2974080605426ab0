import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { filesIn } from '../../scripts/build/offline.ts';
import { dist } from '../../scripts/paths.ts';
import { article, expect, test } from './support/fixtures.js';
import { expectComputerToReply, tag, watchComplaints, whenReady } from './support/site.js';

const strict = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'";
const cors = () => ({ 'access-control-allow-origin': '*' });

const hosts = {
  'at the top of a site': {},
  'under a sub-path': { base: '/museum/old-games/' },
  'with WebAssembly served as text': {
    headers: (path) => (path.endsWith('.wasm') ? { 'content-type': 'text/plain' } : {}),
  },
  'under a strict policy': { headers: () => ({ 'content-security-policy': strict }) },
};

for (const [where, hosting] of Object.entries(hosts)) {
  test(`the site works ${where}, and asks no other`, async ({ page, host }) => {
    const { url } = await host(hosting);
    const complaints = await watchComplaints(page);
    page.on('request', (request) => {
      if (
        !request
          .url()
          .replace(/^blob:.*/, url)
          .startsWith(url)
      )
        complaints.push(request.url());
    });
    for (const path of ['', 'embed.html', 'nn/editors.html']) {
      await page.goto(url + path);
      await expectComputerToReply(page.locator('daldosa-game').first());
    }
    for (const name of ['rules', 'history']) {
      await page.locator(`header .to-${name}`).click();
      await expect(page).toHaveURL(`${url}nn/${name}.html`);
      await page.waitForLoadState();
    }
    expect(complaints).toEqual([]);
  });
}

test('a script from another origin works under the documented policy', async ({ page, host }) => {
  const site = await host({ base: '/daldosa/', headers: cors });
  const { origin } = new URL(site.url);
  const policy = `default-src 'none'; script-src ${origin} 'wasm-unsafe-eval'; connect-src ${origin}; worker-src blob:; img-src 'self'`;
  const { url } = await host({
    files: { 'article.html': article(tag({}), `${site.url}daldosa.js`) },
    headers: () => ({ 'content-security-policy': policy }),
  });
  const complaints = await watchComplaints(page);
  await page.goto(`${url}article.html`);
  await expectComputerToReply(page.locator('daldosa-game'));
  expect(page.workers()).toHaveLength(1);
  expect(complaints).toEqual([]);
});

test('an iframe from another origin needs no header, and fills its box', async ({ page, host }) => {
  const site = await host();
  const frame = `<iframe title="Game" src="${site.url}embed.html?lang=da&rules=daldos" width="700" height="500"></iframe>`;
  const { url } = await host({ files: { 'article.html': article(frame, null) } });
  await page.goto(`${url}article.html`);
  const game = page.frameLocator('iframe').locator('daldosa-game');
  await expect(game.locator('[data-hole]')).toHaveCount(49);
  await expect(page.frameLocator('iframe').locator('html')).toHaveAttribute('lang', 'da');
  expect(await game.boundingBox()).toMatchObject({ width: 700, height: 500 });
  await expectComputerToReply(game);
});

test.describe('embed.html', () => {
  test('passes on the attributes of the element, and no others', async ({ page }) => {
    const figure = { mode: 'diagram', marks: 'm4 m5', arrows: 'a1-m1', route: 'a', alt: '<b>Boat' };
    await page.goto(`embed.html?${new URLSearchParams({ ...figure, onclick: 'x', style: 'x' })}`);
    const game = page.locator('daldosa-game');
    await expect(game.getByRole('img', { name: figure.alt })).toBeVisible();
    expect(await game.evaluate((element) => element.getAttributeNames())).toEqual(
      Object.keys(figure),
    );
  });

  test('reads a record from its own origin', async ({ page }) => {
    await page.goto('embed.html?mode=replay&src=en/sample-game.txt');
    const game = page.locator('daldosa-game');
    await whenReady(game);
    expect(await game.evaluate((element) => element.record)).toContain('a12xa8');
  });

  test('refuses a record from another origin, without asking for it', async ({ page, host }) => {
    const asked = [];
    const other = await host({ headers: (path) => (asked.push(path), cors()) });
    for (const src of [other.url, other.url.replace('http:', '')]) {
      await page.goto(`embed.html?mode=replay&src=${src}en/sample-game.txt`);
      await expect(page.getByRole('alert')).toContainText('must be on the same site');
    }
    expect(asked).toEqual([]);
  });
});

test('daldosa.js and the service worker are the only scripts without a hash', () => {
  const scripts = filesIn(dist).filter((path) => /\.(js|wasm|css|bin)$/.test(path));
  expect(scripts.filter((path) => !/^assets\/.*-[A-Z0-9]{8}\.\w+$/.test(path))).toEqual([
    'daldosa.js',
    'service-worker.js',
  ]);
});

test('the site carries its licence, and those of what it bundles', () => {
  const text = readFileSync(join(dist, 'licences.txt'), 'utf8');
  for (const name of ['The Daldøsa authors', 'lit-html', 'wasm-bindgen', 'kurbo']) {
    expect(text).toContain(name);
  }
  expect(text).toContain('Apache License');
});
