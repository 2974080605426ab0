import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { watchLayoutShift } from '../../scripts/bench/probes.ts';
import { www } from '../../scripts/paths.ts';
import { languages } from '../../www/locales/languages.ts';
import { article, expect, expectAccessible, test } from './support/fixtures.js';
import { watchComplaints, whenReady } from './support/site.js';

async function whenAllReady(page) {
  for (const game of await page.frames().at(-1).locator('daldosa-game').all())
    await whenReady(game);
}

/** Opens a page with its scripts arriving late, and checks that nothing in it moves. */
async function expectNoLayoutShift(page, address) {
  await page.addInitScript(watchLayoutShift);
  await page.route(/daldosa\.js|\.wasm$/, (route) => setTimeout(() => route.continue(), 200));
  await page.goto(address, { waitUntil: 'networkidle' });
  await whenAllReady(page);
  expect(await page.evaluate(() => window.layoutShift)).toBe(0);
}

test('every language has every message of the site', () => {
  const ids = (language) =>
    readFileSync(join(www, 'site', 'locales', `${language}.ftl`), 'utf8').match(
      /^[\w-]+(?= = \S)/gm,
    );
  for (const language of languages) expect(ids(language), language).toEqual(ids('en'));
});

for (const language of languages) {
  for (const [colorScheme, width] of [
    ['light', 1280],
    ['dark', 360],
  ]) {
    test(`the pages are accessible in ${language}, ${colorScheme}, ${width} px wide`, async ({
      page,
    }) => {
      await page.emulateMedia({ colorScheme });
      await page.setViewportSize({ width, height: 720 });
      const complaints = await watchComplaints(page);
      for (const path of [
        `?lang=${language}`,
        `embed.html?lang=${language}`,
        `${language}/editors.html`,
      ]) {
        await page.goto(path);
        await whenAllReady(page);
        await expectAccessible(page);
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
      }
      await page.locator('summary').click();
      await expectAccessible(page);
      expect(complaints).toEqual([]);
    });
  }
}

for (const path of ['?lang=fr', 'embed.html', 'fr/editors.html']) {
  test(`nothing shifts as ${path} loads`, ({ page }) => expectNoLayoutShift(page, path));
}

test.describe('the page for editors', () => {
  const snippetOf = (page) => page.getByLabel('The code to paste').inputValue();

  test('is found in the reader’s language', async ({ page }) => {
    await page.goto('editors.html?lang=da');
    await expect(page).toHaveURL(/da\/editors.html$/);
  });

  test('shows the options live, and copies the snippet', async ({ page, context }) => {
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    await page.goto('en/editors.html');
    await page.getByLabel('Board', { exact: true }).first().selectOption('Danish');
    await expect(page.locator('.preview [data-hole]')).toHaveCount(49);
    await page.getByRole('button', { name: 'Copy the code' }).click();
    await expect(page.getByText('Copied.')).toBeVisible();
    const copied = await page.evaluate(() => navigator.clipboard.readText());
    expect(copied).toContain(
      '<daldosa-game lang="en" opponent="2" rules="daldos" auto="guided" style=',
    );
    expect(copied.split('\n')).toHaveLength(2);
  });

  test('keeps an editor’s words as text', async ({ page, host }) => {
    const words = '"Åse" <b>& Ola</b>';
    await page.goto('en/editors.html');
    await page.locator('#mode').selectOption('diagram');
    await page.locator('#alt').fill(words);
    const { url } = await host({ files: { 'article.html': article(await snippetOf(page), null) } });
    await page.route(/daldosa\.js$/, (route) => route.abort());
    await page.goto(`${url}article.html`);
    await expect(page.locator('daldosa-game')).toHaveAttribute('alt', words);
    await expect(page.locator('daldosa-game')).toHaveText(words);
  });

  for (const method of ['script', 'iframe']) {
    for (const mode of ['A game', 'The lessons', 'A figure', 'A replay']) {
      test(`writes a working ${method} snippet that holds its place: ${mode}`, async ({
        page,
        host,
      }) => {
        const files = {};
        const { url } = await host({ files });
        await page.goto(`${url}en/editors.html`);
        await page.locator('#mode').selectOption(mode);
        await page.locator(`[value=${method}]`).check();
        files['article.html'] = article(`${await snippetOf(page)}<p>The text goes on.</p>`, null);
        await expectNoLayoutShift(page, `${url}article.html`);
        await expect(page.frames().at(-1).locator('canvas').first()).toBeVisible();
      });
    }
  }
});
