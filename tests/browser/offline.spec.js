import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { filesIn } from '../../scripts/build/offline.ts';
import { dist } from '../../scripts/paths.ts';
import { languages } from '../../www/locales/languages.ts';
import { article, expect, test } from './support/fixtures.js';
import { expectComputerToReply, tag, watchComplaints, whenReady } from './support/site.js';

test.use({ serviceWorkers: 'allow' });

const buildOf = (page) => page.locator('html').getAttribute('data-build');

async function install(page, url) {
  await page.goto(url);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
}

/** Asks for an update, and gives the state that the new service worker ends in. */
const update = (page) =>
  page.evaluate(async () => {
    const { installing, waiting, active } = await (await navigator.serviceWorker.ready).update();
    // The browser's own check may have come first.
    const newest = installing ?? waiting ?? active;
    while (!['activated', 'redundant'].includes(newest.state)) {
      await new Promise((resolve) => (newest.onstatechange = resolve));
    }
    return newest.state;
  });

/** Replaces a folder with dist/ as another build: a new version, and a new name for every asset. */
function publish(folder, version) {
  const old = /data-build="(\w+)"/.exec(readFileSync(join(dist, 'index.html'), 'utf8'))[1];
  const paths = filesIn(dist);
  const hashes = paths.flatMap((path) => /-([A-Z0-9]{8})\./.exec(path)?.[1] ?? []);
  const rename = (text) =>
    text
      .replace(new RegExp(hashes.join('|'), 'g'), (hash) => hash.slice(2) + version.slice(-2))
      .replace(/daldosa\.js\?v=\w+/g, `daldosa.js?v=${version}`)
      .replaceAll(old, version);
  rmSync(folder, { recursive: true, force: true });
  for (const path of paths) {
    const copy = join(folder, rename(path));
    cpSync(join(dist, path), copy);
    if (/\.(html|js|webmanifest)$/.test(path))
      writeFileSync(copy, rename(readFileSync(copy, 'utf8')));
  }
}

test('the game page is installable', async ({ page, context, host }) => {
  const { url } = await host({ base: '/games/' });
  await install(page, url);
  const devTools = await context.newCDPSession(page);
  const { errors, manifest } = await devTools.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  expect(manifest).toMatchObject({ name: 'Daldøsa', startUrl: url, display: 'kStandalone' });
  for (const icon of manifest.icons) {
    const size = await page.evaluate(async (address) => {
      const { width, height } = await createImageBitmap(await (await fetch(address)).blob());
      return `${width}x${height}`;
    }, icon.url);
    expect(size).toBe(icon.sizes);
  }
  expect(manifest.icons.map(({ sizes }) => sizes)).toContain('512x512');
});

test('after one visit, everything works with the server gone', async ({ page, host }) => {
  const server = await host({ base: '/games/' });
  await install(page, server.url);
  await server.close();
  const complaints = await watchComplaints(page);
  const game = page.locator('daldosa-game');

  await page.reload();
  await expectComputerToReply(game);
  await game.locator('[data-action="menu"]').click();
  await expect(game.getByRole('dialog')).toBeVisible();
  for (const language of languages) {
    await page.goto(`${server.url}index.html?lang=${language}#learn`);
    await whenReady(game);
    await expect(game.locator(`[lang=${language}] [role=status]`).first()).not.toBeEmpty();
    for (const name of ['rules', 'how-to-win', 'history', 'rules-sheet', 'board-sheet', 'lesson']) {
      await page.goto(`${server.url}${language}/${name}.html`);
      await expect(page.locator('h1')).toBeVisible();
      await page.evaluate(() =>
        Promise.all(
          [...document.images].map((image) => ((image.loading = 'eager'), image.decode())),
        ),
      );
    }
  }
  expect(complaints).toEqual([]);
});

for (const like of ['Netlify', 'Cloudflare Pages']) {
  for (const network of ['online', 'offline']) {
    test(`on a host like ${like}, every address and link works ${network}`, async ({
      page,
      host,
    }) => {
      const server = await host({ base: '/games/', like });
      const { url } = server;
      if (network === 'offline') {
        await install(page, url.slice(0, -1));
        await server.close();
      } else {
        // Without a service worker, the host answers everything.
        await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
      }
      const complaints = await watchComplaints(page);
      const game = page.locator('daldosa-game').first();
      const expectPage = async (language, name) => {
        await expect(page.locator(`html[lang=${language}] main.${name} h1`)).toBeVisible();
        await page.waitForLoadState();
      };

      for (const path of ['en/rules', 'en/rules.html', 'en/rules/?from=a-friend']) {
        await page.goto(url + path);
        await expectPage('en', 'rules');
      }
      expect(page.url()).toBe(`${url}en/rules?from=a-friend`);
      await page.locator('.languages summary').click();
      await page.locator('.languages [hreflang=fr]').click();
      await expectPage('fr', 'rules');
      await page.locator('header .to-history').click();
      await page.reload();
      await expectPage('fr', 'history');
      await page.locator('.to-game').click();
      await whenReady(game);
      await page.locator('nav[lang=fr] .to-rules').click();
      await expectPage('fr', 'rules');

      await page.goto(`${url}editors`);
      await expectPage('fr', 'editors');
      await whenReady(game);
      for (const address of [`${url}index`, `${url}embed?kiosk=90`, url.slice(0, -1)]) {
        await page.goto(address);
        await whenReady(game);
      }
      await expectComputerToReply(game);
      expect(complaints).toEqual([]);
    });
  }
}

test('without .html too, an iframe and the host’s own pages go to the network', async ({
  page,
  host,
}) => {
  const files = { 'about.html': article(''), 'en/history/index.html': article('') };
  const { url } = await host({ like: 'Cloudflare Pages', files });
  await install(page, url);
  for (const path of ['embed?lang=nb', 'embed.html', 'about']) {
    expect((await page.goto(url + path)).fromServiceWorker(), path).toBe(false);
  }
  await page.goto(`${url}en/history/`);
  await expect(page.locator('h1')).toHaveText('An article');
});

test('an update leaves open games alone, and comes whole with the next load', async ({
  page,
  context,
  host,
}, testInfo) => {
  const folder = testInfo.outputPath('site');
  publish(folder, 'BUILD001');
  const { url } = await host({ folder, headers: () => ({ 'cache-control': 'max-age=600' }) });
  await install(page, url);

  const other = await context.newPage();
  for (const version of ['BUILD002', 'BUILD003']) {
    publish(folder, version);
    expect(await update(page)).toBe('activated');
    await other.goto(url);
    expect(await buildOf(other)).toBe(version);
  }
  await other.close();

  // The engine has not been loaded yet, and the server no longer has this build's.
  const game = page.locator('daldosa-game');
  await expectComputerToReply(game);
  expect(await buildOf(page)).toBe('BUILD001');
  const record = await game.evaluate((element) => element.record);

  const assets = [];
  page.on('request', (request) => request.url().includes('/assets/') && assets.push(request.url()));
  await page.reload();
  await whenReady(game);
  expect(await buildOf(page)).toBe('BUILD003');
  expect(await game.evaluate((element) => element.record)).toBe(record);
  expect(assets.filter((address) => !/03\.\w+$/.test(address))).toEqual([]);
  await expect.poll(() => page.evaluate(() => caches.keys())).toHaveLength(2);
});

test('a plain reload finds an update', async ({ page, host }, testInfo) => {
  const folder = testInfo.outputPath('site');
  publish(folder, 'BUILD001');
  await install(page, (await host({ folder })).url);
  publish(folder, 'BUILD002');
  await page.reload();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await expect.poll(() => page.evaluate(() => caches.keys())).toHaveLength(2);
  // The new worker takes over only once the old one is idle, which more reloads would put off.
  const isTakingOver = async () => {
    const { installing, waiting } = await navigator.serviceWorker.ready;
    return Boolean(installing ?? waiting);
  };
  await expect.poll(() => page.evaluate(isTakingOver), { timeout: 30_000 }).toBe(false);
  await page.reload();
  expect(await buildOf(page)).toBe('BUILD002');
});

const halfUploads = {
  'a page of the old build': (folder) =>
    cpSync(join(dist, 'index.html'), join(folder, 'index.html')),
  'the old daldosa.js': (folder) => cpSync(join(dist, 'daldosa.js'), join(folder, 'daldosa.js')),
  'no engine': (folder) =>
    rmSync(
      join(
        folder,
        filesIn(folder).find((path) => /player_bg/.test(path)),
      ),
    ),
};

for (const [fault, spoil] of Object.entries(halfUploads)) {
  test(`an upload with ${fault} is not taken`, async ({ page, host }, testInfo) => {
    const folder = testInfo.outputPath('site');
    cpSync(dist, folder, { recursive: true });
    await install(page, (await host({ folder })).url);
    const before = await buildOf(page);
    publish(folder, 'BUILD002');
    spoil(folder);
    expect(await update(page)).toBe('redundant');
    await page.reload();
    expect(await buildOf(page)).toBe(before);
    await expectComputerToReply(page.locator('daldosa-game'));
  });
}

test('embeds register no service worker', async ({ page, host }) => {
  const { url } = await host({ files: { 'article.html': article(tag({})) } });
  for (const path of ['article.html', 'embed.html', 'en/editors.html']) {
    await page.goto(url + path);
    await expectComputerToReply(page.locator('daldosa-game').first());
    expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
  }
});

test('the service worker leaves other pages and their files to the network', async ({
  page,
  host,
}) => {
  const own = { 'assets/photo-1.txt': 'theirs', 'article.html': article(tag({})) };
  const { url } = await host({ files: own });
  await install(page, url);
  for (const path of ['embed.html', 'article.html']) {
    expect((await page.goto(url + path)).fromServiceWorker()).toBe(false);
  }
  for (const path of ['daldosa.js', 'assets/photo-1.txt', 'missing.js']) {
    const response = page.waitForResponse(url + path);
    await page.evaluate((address) => fetch(address), path);
    expect((await response).fromServiceWorker(), path).toBe(false);
  }
});

test('the offline copy follows an edit of relay.txt, and keeps the last one', async ({
  page,
  host,
}) => {
  const files = { 'relay.txt': 'ws://127.0.0.1:1' };
  const server = await host({ files });
  await install(page, server.url);
  files['relay.txt'] = 'ws://127.0.0.1:2';
  await page.reload();
  await expect(page.locator('daldosa-game')).toHaveAttribute('relay', 'ws://127.0.0.1:2');
  await server.close();
  await page.reload();
  await expect(page.locator('daldosa-game')).toHaveAttribute('relay', 'ws://127.0.0.1:2');
});
