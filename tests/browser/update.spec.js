// A host replaces the whole site with another build, while a page is open or has the old script.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { filesIn } from '../../scripts/build/offline.ts';
import { dist } from '../../scripts/paths.ts';
import { serve } from '../../scripts/server.ts';
import { article } from './support/fixtures.js';
import { BY_HAND, CHOICE, driveWhenReady, expect, test as base } from './support/game.js';
import { NEW_WORDS, nextBuild } from './support/next-build.js';
import { tag } from './support/site.js';

const AGAINST_COMPUTER = { ...BY_HAND, opponent: '5', position: CHOICE };
const next = nextBuild();

const test = base.extend({
  /** A host of dist/. The page must not be told of any error. */
  site: async ({ events, page }, use, testInfo) => {
    const files = {};
    const hosting = { folder: dist, files };
    const server = await serve(hosting);
    await use({
      async open(attributes) {
        files['article.html'] = article(tag(attributes));
        await page.goto(`${server.url}article.html`);
        return driveWhenReady(page);
      },
      upload() {
        Object.assign(files, next);
        // Nothing is in this folder, so the old files are gone.
        hosting.folder = testInfo.outputPath('gone');
      },
    });
    await server.close();
    expect(events.filter(({ type }) => type === 'error')).toEqual([]);
  },
});

const expectNewBuild = (game) =>
  expect(game.action('menu')).toHaveAttribute('aria-label', `Menu${NEW_WORDS}`);

test('the two builds have no asset in common', () => {
  const assets = (paths) => paths.filter((path) => path.startsWith('assets/'));
  const [before, after] = [filesIn(dist), Object.keys(next)].map(assets);
  expect(after).toHaveLength(before.length);
  expect(after.filter((path) => before.includes(path))).toEqual([]);
});

for (const save of [{}, { save: 'test' }]) {
  test(`the menu opens in mid-throw ${save.save ? 'with' : 'without'} storage`, async ({
    site,
  }) => {
    const game = await site.open({ ...AGAINST_COMPUTER, opponent: 'human', ...save });
    await game.tap('m2 m5');
    const record = await game.record();
    site.upload();
    await game.press('menu');
    await expect(game.action('settings')).toContainText(NEW_WORDS);
    expect(await game.record()).toContain(record.split('\n\n')[1]);
    await game.press('close', 'undo');
    expect(await game.position()).toBe(CHOICE);
  });
}

test('the computer replies, and the board and the focus are never lost', async ({ page, site }) => {
  const game = await site.open(AGAINST_COMPUTER);
  site.upload();
  await game.hole('m2').focus();
  const positions = await game.run(async (element) => {
    const seen = new Set();
    element.play('m2xm5');
    element.play('a4-a3');
    while (!/^b \d\d \S/m.test(element.record)) {
      seen.add(element.position);
      await new Promise((resolve) => setTimeout(resolve));
    }
    return [...seen];
  });
  expect(positions.filter((position) => !position.includes(' b '))).toEqual([]);
  expect(await game.record()).toContain('a 13 m2xm5 a4-a3');
  await expectNewBuild(game);
  await expect(game.element.locator('.plate.b')).toContainText('Level 5');
  await expect(page.locator('[data-hole]:focus')).toHaveCount(1);
});

test('a hint is given', async ({ site }) => {
  const game = await site.open(AGAINST_COMPUTER);
  site.upload();
  await game.press('hint');
  await expect(game.element.getByRole('log')).toContainText('An arrow from');
  await expectNewBuild(game);
});

test('a change of language is carried out', async ({ site }) => {
  const game = await site.open({ ...BY_HAND, position: CHOICE });
  await game.tap('m2 m5');
  const position = await game.position();
  site.upload();
  await game.set('lang', 'nb');
  await expect(game.action('menu')).toHaveAttribute('aria-label', `Meny${NEW_WORDS}`);
  expect(await game.position()).toBe(position);
});

for (const [name, call, result] of [
  ['picture', async (it) => (await it.picture('image/svg+xml')).text(), /^<svg/],
  ['invite', (it) => it.invite(), /#friend=/],
  ['openLink', (it) => it.openLink('#puzzle=2').then(() => it.position), /^A\.a{10}\/\.{3}B/],
]) {
  test(`${name}() keeps its promise`, async ({ site }) => {
    const game = await site.open(BY_HAND);
    site.upload();
    expect(await game.run(call)).toMatch(result);
    await expectNewBuild(game);
  });
}

test('a game with a friend goes on', async ({ site }) => {
  const game = await site.open({});
  const invitation = await game.run((element) => element.invite());
  site.upload();
  await game.press('menu');
  await expect(game.action('settings')).toContainText(NEW_WORDS);
  expect(await game.run((element) => element.turnLink)).toBe(invitation);
});

test('a cached script of the old build becomes ready', async ({ page, site }) => {
  site.upload();
  const body = readFileSync(join(dist, 'daldosa.js'));
  await page.route('**/daldosa.js', (route) =>
    route.fulfill({ body, contentType: 'text/javascript' }),
  );
  await expectNewBuild(await site.open(BY_HAND));
});
