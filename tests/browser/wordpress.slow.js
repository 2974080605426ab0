// `npm run test:wordpress`: an administrator uploads the plugin, an Author publishes, a reader plays.

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { dist } from '../../scripts/paths.ts';
import { writeShortcode } from '../../www/site/shortcode.ts';
import { expect, test as base } from './support/fixtures.js';
import { BY_HAND, CHOICE, drive, driveWhenReady } from './support/game.js';
import { AWKWARD_TEXTS, TYPED } from './support/shortcodes.js';
import { expectComputerToReply, watchComplaints, whenReady } from './support/site.js';
import { WordPress } from './support/wordpress.js';

const wordpress = new WordPress();
/** The Author's page. Each test's own `page` is a reader's. */
let author;

const test = base.extend({
  /** A request to another site, or a warning from the plugin's PHP, fails any test. */
  context: async ({ context }, use) => {
    const stopped = await wordpress.confine(context);
    await use(context);
    // WordPress itself fetches pictures of the emoji that a browser cannot draw.
    expect(stopped.filter((url) => !url.includes('/core/emoji/'))).toEqual([]);
    expect(wordpress.complaints()).toEqual([]);
  },
});
test.describe.configure({ timeout: 90_000 });

test.beforeAll(async ({ browser }) => {
  await wordpress.start();
  const administrator = await wordpress.logIn(browser, 'administrator');
  await administrator.goto('/wp-admin/plugin-install.php?tab=upload');
  await administrator.locator('#pluginzip').setInputFiles(join(dist, 'daldosa-wordpress.zip'));
  await administrator.getByRole('button', { name: 'Install Now' }).click();
  await administrator.getByRole('link', { name: 'Activate Plugin' }).click();
  await expect(administrator.getByText('Plugin activated.')).toBeVisible();
  await administrator.close();
  author = await wordpress.logIn(browser, 'author');
});

test.afterAll(() => wordpress.stop());

/** Opens a new post in the block editor, with the caret in its first paragraph. */
async function startPost() {
  await author.goto('/wp-admin/post-new.php');
  await author.evaluate(() =>
    window.wp.data.dispatch('core/preferences').set('core/edit-post', 'welcomeGuide', false),
  );
  await author.getByRole('textbox', { name: 'Add title' }).fill('A game from Jæren');
  await author.keyboard.press('Enter');
}

async function paste(text) {
  await author.evaluate((text) => navigator.clipboard.writeText(text), text);
  await author.keyboard.press('ControlOrMeta+V');
}

async function addParagraph() {
  await author.evaluate(() =>
    window.wp.data.dispatch('core/block-editor').insertDefaultBlock(undefined, undefined),
  );
  await expect(author.locator('p[data-empty=true]').last()).toBeFocused();
}

/** Publishes the open post, and gives its address. */
async function publish() {
  await author.getByRole('button', { name: 'Publish', exact: true }).click();
  const panel = author.locator('.editor-post-publish-panel');
  await panel.getByRole('button', { name: 'Publish', exact: true }).click();
  return panel.getByRole('link', { name: 'View Post' }).getAttribute('href');
}

async function publishPasted(...shortcodes) {
  await startPost();
  for (const [index, shortcode] of shortcodes.entries()) {
    if (index > 0) await addParagraph();
    await paste(shortcode);
  }
  return publish();
}

/** Sends the editor's own request with the Author's rights, which is quicker than the editor. */
async function callApi(path, options) {
  const nonce = await author.request.get('/wp-admin/admin-ajax.php?action=rest-nonce');
  const headers = { 'X-WP-Nonce': await nonce.text() };
  const response = await author.request.post(`/?rest_route=/wp/v2/${path}`, {
    headers,
    ...options,
  });
  return response.json();
}

async function publishCode(...paragraphs) {
  const content = paragraphs.join('\n\n');
  return (await callApi('posts', { data: { status: 'publish', title: 'Code', content } })).link;
}

const upload = (name, contents) =>
  callApi('media', {
    multipart: { file: { name, mimeType: 'text/plain', buffer: Buffer.from(contents) } },
  });

/** Each element's attributes, but for its size. */
const attributesIn = (page) =>
  page
    .locator('daldosa-game')
    .evaluateAll((games) =>
      games.map(({ attributes }) =>
        Object.fromEntries(
          [...attributes].filter(({ name }) => name !== 'style').map((it) => [it.name, it.value]),
        ),
      ),
    );

test('without a shortcode, an Author can embed nothing, and no script loads', async ({ page }) => {
  await page.goto(
    await publishCode(
      '<script type="module" src="daldosa.js"></script><daldosa-game></daldosa-game>',
      '<iframe src="embed.html"></iframe>Only words, and [[daldosa]] as text.',
    ),
  );
  await expect(page.getByText('Only words, and [daldosa] as text.')).toBeVisible();
  await expect(page.locator('iframe, daldosa-game, script[src*=daldosa]')).toHaveCount(0);
  expect((await upload('board.wasm', '\0asm\x01\0\0\0')).message).toMatch(/not allowed/);
});

test('a pasted game and figure work, and a shared link opens', async ({ page }, testInfo) => {
  const figure = { mode: 'diagram', position: CHOICE, arrows: 'm2-m5', alt: 'Red can capture.' };
  const address = await publishPasted(
    writeShortcode({ lang: 'nb' }, 480),
    writeShortcode(figure, undefined),
  );
  const complaints = await watchComplaints(page);
  await page.goto(address);
  expect(await attributesIn(page)).toEqual([{ lang: 'nb' }, figure]);
  await expect(page.locator('script[src*="daldosa.js"]')).toHaveAttribute('type', 'module');
  const game = await driveWhenReady(page);
  await expectComputerToReply(game.element);
  await whenReady(page.locator('daldosa-game').last());
  await page.screenshot({ path: testInfo.outputPath('post.png'), fullPage: true });

  await game.press('menu', 'game', 'share');
  const link = await game.element.locator('#position-link').inputValue();
  const position = await game.position();
  expect(link).toContain('/wp-content/plugins/daldosa/site/nb/play.html#');
  await page.goto(link);
  await expect.poll((await driveWhenReady(page)).position).toBe(position);
  expect(complaints).toEqual([]);
});

/** Moves each queued script to a cache folder, as optimisers do. Its own script shows that it ran. */
const OPTIMISER = `<?php
add_action('wp_enqueue_scripts', fn () => wp_enqueue_script('wp-hooks'));
add_filter('script_loader_src', function ($src, $handle) {
    wp_mkdir_p(WP_CONTENT_DIR . '/cache');
    copy(ABSPATH . parse_url($src, PHP_URL_PATH), WP_CONTENT_DIR . "/cache/$handle.js");
    return content_url("cache/$handle.js");
}, 10, 2);`;

test('an optimiser that moves the queued scripts leaves the game alone', async ({ page }) => {
  const address = await publishCode('[daldosa]', '[daldosa mode=diagram]');
  const complaints = await watchComplaints(page);
  await wordpress.withPlugin(OPTIMISER, () => page.goto(address));
  await expect(page.locator('script[src$="/cache/wp-hooks.js"]')).toHaveCount(1);
  const script = page.locator('script[src*=daldosa]');
  await expect(script).toHaveAttribute('src', /\/plugins\/daldosa\/site\/daldosa\.js\?ver=\w+$/);
  await expectComputerToReply(page.locator('daldosa-game').first());
  expect(complaints).toEqual([]);
});

test('any text passes the block editor unchanged, also when saved again', async ({ page }) => {
  const all = AWKWARD_TEXTS.map((text) => ({
    question: text,
    explanation: text,
    alt: text,
    labels: `a1: ${text}`,
  }));
  const shortcodes = all.map((attributes) => writeShortcode(attributes, 400));
  const address = await publishPasted(...shortcodes);
  await page.goto(address);
  expect(await attributesIn(page)).toEqual(all);

  // In a sentence, a shortcode stays part of the paragraph and gets no block of its own.
  await author.reload();
  await author.getByRole('textbox', { name: 'Add title' }).waitFor();
  for (const shortcode of shortcodes) {
    await addParagraph();
    await author.keyboard.type('See ');
    await paste(shortcode);
  }
  await author.getByRole('button', { name: 'Update', exact: true }).click();
  await expect(author.locator('.components-snackbar')).toContainText('Post updated.');
  await page.reload();
  expect(await attributesIn(page)).toEqual([...all, ...all]);
});

test('a typed shortcode is read as it was meant', async ({ page }) => {
  await page.goto(await publishCode(...TYPED.map(([text]) => text)));
  expect(await attributesIn(page)).toEqual(TYPED.map(([, attributes]) => attributes));

  await startPost();
  await author.keyboard.type('[daldosa\u00a0lang=“da” alt=”1 < 2 & "so" on” height=400]');
  await page.goto(await publish());
  expect(await attributesIn(page)).toEqual([{ lang: 'da', alt: '1 < 2 & "so" on' }]);
  await expect(page.locator('daldosa-game')).toHaveCSS('height', '400px');
});

test('hostile values stay text, and other attributes are dropped', async ({ page }) => {
  const run = 'window.hacked=1';
  const values = [
    `"><script>${run}</script>`,
    `" autofocus tabindex="0" onfocus="${run}`,
    `</daldosa-game><img src=x onerror=${run}>`,
    '[daldosa lang=fr]',
  ];
  const all = values.map((it) => ({ alt: it, question: it, lang: it, mode: it }));
  await page.goto(
    await publishCode(
      ...all.map((attributes) => writeShortcode(attributes, 400)),
      `[daldosa onclick="${run}" style="position:fixed" id="x" height="300;position:fixed"]`,
      `[daldosa alt="&quot;&gt;&lt;img src onerror&gt; \\x22\\x3e"]`,
      `<a title='[daldosa alt="%27 onfocus=${run} autofocus x=%27"]' href="#">In an attribute</a>`,
    ),
  );
  expect(await attributesIn(page)).toEqual([...all, {}, { alt: '"><img src onerror> \\x22\\x3e' }]);
  const games = page.locator('daldosa-game');
  await expect(games.nth(all.length)).toHaveAttribute('style', 'display:block;height:300px');
  await expect(page.locator('.entry-content').locator('script, img, [onfocus]')).toHaveCount(0);
  expect(await page.evaluate(() => window.hacked)).toBeUndefined();
});

test('the relay is the host’s', async ({ page }) => {
  await page.goto(await publishCode('[daldosa relay="wss://author.invalid"]'));
  expect(await attributesIn(page)).toEqual([{}]);
  const file = wordpress.pluginFile('site/relay.txt');
  const shipped = readFileSync(file, 'utf8');
  writeFileSync(file, `${shipped}wss://host.invalid\n`);
  await page.reload();
  writeFileSync(file, shipped);
  expect(await attributesIn(page)).toEqual([{ relay: 'wss://host.invalid' }]);
});

test('a record comes from the media library, and from no other site', async ({ page }) => {
  const { source_url: src } = await upload('game.txt', 'b 13 b1-m1 m1-m4\n');
  const { pathname } = new URL(src);
  const own = [src, pathname, pathname.slice(1)];
  const foreign = ['https://a.invalid/game.txt', '//a.invalid/', `${wordpress.url}@a.invalid/`];
  await page.goto(
    await publishCode(
      ...[...own, ...foreign].map((src) => writeShortcode({ mode: 'replay', src }, 400)),
    ),
  );
  expect(await attributesIn(page)).toEqual(own.map(() => ({ mode: 'replay', src })));
  expect(await (await driveWhenReady(page)).record()).toContain('b1-m1 m1-m4');
  await expect(page.getByText('must be a file on this site')).toHaveCount(foreign.length);
});

test('a game travels in the shortcode, and an exercise is answered', async ({ page }) => {
  await page.goto(await publishCode(writeShortcode({ ...BY_HAND, position: CHOICE }, 480)));
  const played = await driveWhenReady(page);
  await played.tap('m2 m5');
  await played.press('menu', 'game', 'share');
  const game = await played.element.locator('#game-link').inputValue();

  const question = 'Can "red" capture [twice] & win?';
  const exercise = { mode: 'exercise', position: CHOICE, answer: 'm2xm5 a2-a1', question };
  await page.goto(
    await publishPasted(
      writeShortcode({ mode: 'replay', game }, 480),
      writeShortcode({ ...exercise, explanation: 'Yes: 1 < 2.', speed: 'instant' }, 480),
    ),
  );
  expect(await (await driveWhenReady(page)).record()).toContain('m2xm5');
  const task = drive(page.locator('daldosa-game').last());
  await expect(task.element.getByText(question).first()).toBeVisible();
  await task.tap('m2 m5 a2 a1');
  await expect(task.element.getByText('Yes: 1 < 2.').first()).toBeVisible();
});

test('an Author finds the editors’ page under Tools', async () => {
  await author.goto('/wp-admin/tools.php');
  await author.locator('#menu-tools').getByRole('link', { name: 'Daldøsa' }).click();
  await expect(author).toHaveURL(/plugins\/daldosa\/site\/en\/editors\.html/);
  await whenReady(author.locator('daldosa-game').first());
});

test.describe('without scripts', () => {
  test.use({ javaScriptEnabled: false });

  test('the place is reserved, and says what it is for', async ({ page }) => {
    await page.goto(
      await publishCode(
        '[daldosa lang=no]',
        '[daldosa mode=diagram alt="A boat"]',
        '[daldosa mode=diagram crop=1-5]',
      ),
    );
    const [game, figure, cropped] = await page.locator('daldosa-game').all();
    expect((await game.boundingBox()).height).toBe(560);
    const shapeOf = (element) => element.boundingBox().then(({ width, height }) => width / height);
    expect(await shapeOf(figure)).toBeCloseTo(17 / 6, 1);
    expect(await shapeOf(cropped)).toBeCloseTo(4 / 3, 1);
    await expect(figure).toHaveText('A boat');
    await expect(game).toContainText('Spillet er ikke lastet inn her.');
    await expect(game.getByRole('link').first()).toHaveAttribute(
      'href',
      /site\/embed\.html\?lang=nb/,
    );
    await game.getByRole('link').last().click();
    await expect(page.locator('html')).toHaveAttribute('lang', 'nb');
  });
});
