import { cpSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { writeInto } from '../../scripts/build/assets.ts';
import { keepEarlierAssets } from '../../scripts/build/earlier-assets.ts';
import { filesIn } from '../../scripts/build/offline.ts';
import { dist } from '../../scripts/paths.ts';
import { article, test as base, expect } from './support/fixtures.js';
import { expectComputerToReply, tag, whenReady } from './support/site.js';

const DAY = 24 * 60 * 60 * 1000;
const SHARED = 'assets/icon-AAAAAAAA.svg';
const menuOf = (build) => `assets/menu-0000000${build}.js`;

const test = base.extend({
  /** A host that is given whole sites, as GitHub Pages is. */
  pages: async ({ host }, use, testInfo) => {
    const [live, folder] = ['live', 'next'].map((name) => testInfo.outputPath(name));
    const files = { 'article.html': article(tag({})) };
    const server = await host({ folder: live, base: '/game/', files });
    const deploy = async (build, options) => {
      const assets = [SHARED, menuOf(build)];
      for (const path of assets) writeInto(folder, path, `build ${build}`);
      writeInto(folder, 'service-worker.js', JSON.stringify(assets));
      const kept = await keepEarlierAssets({ folder, site: server.url.slice(0, -1), ...options });
      rmSync(live, { recursive: true, force: true });
      cpSync(folder, live, { recursive: true });
      rmSync(folder, { recursive: true });
      return kept;
    };
    await use({ ...server, live, deploy });
  },
});

test('an open article keeps its menu and its engine through two deployments', async ({
  page,
  pages,
}) => {
  cpSync(dist, pages.live, { recursive: true });
  await page.goto(`${pages.url}article.html`);
  const game = page.locator('daldosa-game');
  await whenReady(game);
  await pages.deploy(1);
  await pages.deploy(2);
  expect(filesIn(join(pages.live, 'assets'))).toEqual(
    expect.arrayContaining(filesIn(join(dist, 'assets'))),
  );
  await expectComputerToReply(game);
  await game.locator('[data-action="menu"]').click();
  await expect(game.getByRole('dialog')).toBeVisible();
});

test('an asset is kept for a week from when it was last in use', async ({ pages }) => {
  expect(await pages.deploy(1, { now: 0 })).toEqual([]);
  expect(await pages.deploy(2, { now: 90 * DAY })).toEqual([menuOf(1)]);
  expect(await pages.deploy(3, { now: 96 * DAY })).toEqual([menuOf(2), menuOf(1)]);
  expect(await pages.deploy(4, { now: 98 * DAY })).toEqual([menuOf(3), menuOf(2)]);
  // A return to an earlier build puts its assets in use again.
  expect(await pages.deploy(2, { now: 99 * DAY })).toEqual([menuOf(4), menuOf(3)]);
  expect(await pages.deploy(5, { now: 200 * DAY })).toEqual([menuOf(2)]);
  expect(readFileSync(join(pages.live, menuOf(2)), 'utf8')).toBe('build 2');
  expect(filesIn(join(pages.live, 'assets'))).toHaveLength(3);
});

test('where there is no room for all, the oldest go', async ({ pages }) => {
  for (const build of [1, 2, 3]) await pages.deploy(build, { now: build });
  const bytes = 2 * 'build 1'.length;
  expect(await pages.deploy(4, { now: 4, bytes })).toEqual([menuOf(3), menuOf(2)]);
});

test('what is damaged, missing or no asset is left out', async ({ pages }) => {
  await pages.deploy(1);
  writeInto(pages.live, 'earlier-assets.json', '{"assets/');
  expect(await pages.deploy(2)).toEqual([menuOf(1)]);

  const today = new Date().toISOString();
  const ledger = { 'article.html': today, [`../${menuOf(1)}`]: today, [menuOf(9)]: today };
  writeInto(pages.live, 'earlier-assets.json', JSON.stringify({ ...ledger, [menuOf(1)]: 'once' }));
  expect(await pages.deploy(3)).toEqual([menuOf(2)]);
});

test('a site that is down is not taken for an empty one', async ({ pages }) => {
  await pages.close();
  await expect(pages.deploy(1)).rejects.toThrow('fetch failed');
});
