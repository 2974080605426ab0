// The form on the page for editors loses nothing, and ignores nothing in silence.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { www } from '../../scripts/paths.ts';
import { languages } from '../../www/locales/languages.ts';
import { article, expect } from './support/fixtures.js';
import { driveWhenReady } from './support/game.js';
import { test } from './support/studio.js';

test('every language has every message of the studio, with the same variables', () => {
  const names = (language) =>
    readFileSync(join(www, 'site', 'locales', 'studio', `${language}.ftl`), 'utf8').match(
      /^[\w-]+(?= = \S)|\$\w+/gm,
    );
  for (const language of languages) expect(names(language), language).toEqual(names('en'));
});

test('the work outlasts another kind, a reload, Back and another language', async ({
  studio,
  page,
}) => {
  await studio.field('opponent').selectOption('4');
  await studio.choose(/^WordPress/);
  const snippet = '[daldosa lang="en" opponent="4" auto="guided" height="560"]';
  await expect(studio.code).toHaveValue(snippet);
  await studio.choose('The lessons');
  await page.reload();
  await page.locator('header .to-rules').click();
  await page.goBack();
  await expect(studio.code).toHaveValue(/mode="learn"/);
  await studio.choose('A game');
  await page.locator('.languages summary').click();
  await page.getByRole('link', { name: 'Dansk' }).click();
  await expect(page.getByLabel('Koden, du skal sætte ind')).toHaveValue(snippet);
});

test('Back undoes a paste, and Forward redoes it', async ({ studio, page }) => {
  await studio.field('opponent').selectOption('4');
  await studio.choose('The lessons');
  await studio.paste('[daldosa opponent="5"]');
  await expect(studio.field('opponent')).toHaveValue('5');
  await page.goBack();
  await expect(studio.field('opponent')).toHaveValue('4');
  await page.goForward();
  await expect(studio.field('opponent')).toHaveValue('5');
});

test('a bad value is refused with its cause, until it is mended', async ({ studio }) => {
  await studio.unfold();
  for (const [name, bad, cause, good] of [
    ['height', '300', 'from 320 to', '400'],
    ['position', 'aaa/bbb', 'The reader would get an error', ''],
    ['folder', 'C:\\daldosa', 'a place on a disk', 'games/daldosa'],
  ]) {
    await studio.field(name).fill(bad);
    await expect(studio.obstacles).toContainText(cause);
    await expect(studio.code).toHaveValue('');
    await studio.field(name).fill(good);
    await expect(studio.code).toBeVisible();
  }
  expect(await studio.snippet()).toContain(`"${new URL('/games/daldosa/daldosa.js', studio.url)}"`);
});

test('an iframe is given a language, since it cannot see the article’s', async ({ studio }) => {
  await studio.field('lang').selectOption('As the article');
  expect(await studio.snippet()).not.toContain('lang="');
  await studio.choose(/^Iframe/);
  await expect(studio.form.getByText('cannot see the article’s language')).toContainText('English');
  expect(await studio.snippet()).toContain('lang=en');
});

test('a script that another origin refuses leaves a link to the same game', async ({
  studio,
  page,
  host,
}) => {
  // The standard text of an earlier snippet gives way to today's.
  const former = 'The game needs JavaScript and\n WebAssembly. <a href="x">Read the rules</a>';
  await studio.paste(`<daldosa-game rules="daldos">${former}</daldosa-game>`);
  const { url } = await host({ files: { 'post.html': article(await studio.snippet(), null) } });
  await page.goto(`${url}post.html`);
  await expect(page.locator('daldosa-game')).toContainText('The game has not loaded here.');
  await page.getByRole('link', { name: 'Open it on its own page' }).click();
  await expect((await driveWhenReady(page)).element.locator('[data-hole]')).toHaveCount(49);
});

test('what it writes, it reads back unchanged', async ({ studio }) => {
  await studio.choose('A figure');
  await studio.field('alt').fill('“Åse” said "x=1" & [left]…\n<b>100%</b>');
  for (const method of [/^Script/, /^Iframe/, /^WordPress/]) {
    await studio.choose(method);
    const snippet = await studio.snippet();
    await studio.choose('A game');
    await studio.choose(/^Script/);
    await studio.paste(snippet);
    await expect(studio.code).toHaveValue(snippet);
  }
});

test('an old snippet opens, however an editor has mangled it', async ({ studio }) => {
  const script = `<script type="module" src="daldosa/daldosa.js"></script>
    <daldosa-game lang="nb" rules="daldos" style="display:block;height:600px"></daldosa-game>`;
  for (const text of [
    script,
    script.replaceAll('<', '&lt;').replaceAll('>', '&gt;').replaceAll('"', '&quot;'),
    script.replace(/"([^"]*)"/g, '“$1”'),
    script.replaceAll('"', '&#8221;'),
    '<iframe src="daldosa/embed.html?lang=nb&amp;rules=daldos" title="Daldøsa" width="100%" height="600" style="border:0"></iframe>',
    '<p>[daldosa lang=”nb” rules=”daldos” height=”600″]</p>',
  ]) {
    await studio.field('height').fill('500');
    await studio.paste(text);
    await studio.choose(/^Script/);
    await expect(studio.code, text).toHaveValue(
      /\/daldosa\/daldosa\.js[^]*<daldosa-game (?=.*lang="nb" rules="daldos")[^>]*" style="display:block;height:600px">/,
    );
    await expect(studio.form.locator('.extras')).toHaveCount(0);
  }
  await studio.paste('Hello');
  await expect(studio.form.getByText('There is no Daldøsa code')).toBeVisible();
  await expect(studio.field('height')).toHaveValue('600');
});

test('attributes with no field are kept and shown, and pasted code never runs', async ({
  studio,
  page,
}) => {
  const asked = [];
  page.on('request', (request) => asked.push(request.url()));
  await studio.paste(`<img src="pixel.png"><daldosa-game seed="7" class="wide" onclick="go()"
    style="--daldosa-accent: red">Play it!</daldosa-game>`);
  await expect(studio.form.locator('.extras')).toContainText('seed="7"');
  await expect(studio.obstacles).toContainText('onclick');
  await expect(page.locator('.preview')).toHaveAttribute('seed', '7');
  await expect(page.locator('.preview')).not.toHaveAttribute('onclick');
  await studio.press('Remove: onclick');
  expect(await studio.snippet()).toContain(
    'seed="7" class="wide" style="display:block;height:560px;--daldosa-accent: red">Play it!<',
  );
  await studio.choose(/^WordPress/);
  await expect(studio.form.getByText('has no use for')).toContainText('class');
  expect(asked.filter((address) => address.includes('pixel'))).toEqual([]);
});

test('a figure that cannot be read is mended on the board', async ({ studio }) => {
  const position = 'aaaaaaaaaaaa/..B........../.bbbbbbbbbbb a -';
  await studio.paste(`[daldosa mode="diagram" rules="x" position="${position}" marks="z9"]`);
  await expect(studio.obstacles).toContainText('rules="x"');
  await studio.press('Remove: rules');
  await expect(studio.obstacles).toContainText('Part of your code cannot be read');
  const board = await studio.board('set-up');
  await board.press('tool-mark');
  await board.tap('m3');
  expect(await studio.snippet()).toContain(`position="${position}" marks="m3"`);
});

test('the kinds are chosen, and the code is copied, by keyboard', async ({ studio, page }) => {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.getByRole('radio', { name: 'A game' }).focus();
  for (const mode of ['learn', 'diagram']) {
    await page.keyboard.press('ArrowRight');
    await expect(studio.code).toHaveValue(new RegExp(`mode="${mode}"`));
  }
  const copy = page.getByRole('button', { name: 'Copy the code' });
  await expect(async () => {
    await page.keyboard.press('Tab');
    expect(await copy.evaluate((button) => button === document.activeElement)).toBe(true);
  }).toPass({ intervals: [0] });
  await page.keyboard.press('Enter');
  await expect(page.getByText('Copied.')).toBeVisible();
});
