import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { watchLayoutShift } from '../../scripts/bench/probes.ts';
import { www } from '../../scripts/paths.ts';
import { languages } from '../../www/locales/languages.ts';
import { expect, expectAccessible, test } from './support/fixtures.js';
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

// A language's long words matter on a phone. The wide layout is the same for all.
for (const [colorScheme, width, tried] of [
  ['light', 1280, ['fr']],
  ['dark', 360, languages],
]) {
  for (const language of tried) {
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
      await page.locator('.languages summary').click();
      await expectAccessible(page);
      expect(complaints).toEqual([]);
    });
  }
}

for (const path of ['?lang=fr', 'embed.html', 'fr/editors.html']) {
  test(`nothing shifts as ${path} loads`, ({ page }) => expectNoLayoutShift(page, path));
}

test('the page for editors is found in the reader’s language', async ({ page }) => {
  await page.goto('editors.html?lang=da');
  await expect(page).toHaveURL(/da\/editors.html$/);
});
