import { expect, test } from './support/fixtures.js';
import { whenReady } from './support/site.js';

const rulesLink = (page) => page.locator('header .to-rules:visible');
const paper = (page) => expect(page.locator('html'));

for (const [width, height, header] of [
  [320, 568, 44],
  [360, 640, 44],
  [640, 360, 32],
  [1440, 900, 52],
]) {
  test(`at ${width}×${height} the game fills the window under the header`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await page.goto('?lang=fr');
    const game = page.locator('daldosa-game');
    await whenReady(game);
    expect(await game.boundingBox()).toEqual({ x: 0, y: header, width, height: height - header });
    const { scrollWidth, scrollHeight } = await page.evaluate(() => {
      const { scrollWidth, scrollHeight } = document.documentElement;
      return { scrollWidth, scrollHeight };
    });
    // Only the footer lies below the fold.
    const footer = await page.locator('footer').boundingBox();
    expect(footer.y).toBe(height);
    expect([scrollWidth, scrollHeight]).toEqual([width, height + Math.round(footer.height)]);
  });
}

test.describe('in a Norwegian browser', () => {
  test.use({ locale: 'no-NO' });

  test('the language is the address’s, else the one picked, else the browser’s', async ({
    page,
  }) => {
    await page.goto('');
    await expect(rulesLink(page)).toHaveAttribute('href', 'nb/rules.html');

    await page.locator('summary:visible').click();
    await page.getByRole('link', { name: 'Français' }).click();
    await expect(rulesLink(page)).toHaveText('Règles');
    await expect(page.locator('daldosa-game')).toHaveAttribute('lang', 'fr');
    await expect(page.locator('summary:visible')).toBeFocused();

    await page.reload();
    await whenReady(page.locator('daldosa-game'));
    await expect(page).toHaveTitle(/un jeu de dés/);

    await page.goto('?lang=nn');
    await whenReady(page.locator('daldosa-game'));
    await expect(rulesLink(page)).toHaveText('Reglar');
  });
});

test.describe('a language that came from a link', () => {
  const expectDanish = async (page) => {
    await expect(rulesLink(page)).toHaveAttribute('href', 'da/rules.html');
    await expect(page.locator('daldosa-game')).toHaveAttribute('lang', 'da');
  };

  for (const link of ['index.html?lang=da', 'da/play.html', 'da/rules.html']) {
    test(`is kept after ${link}, for shared links and the next visit`, async ({
      page,
      context,
    }) => {
      await page.goto(link);
      await page.goto('#puzzle=1');
      await expectDanish(page);
      const later = await context.newPage();
      await later.goto('');
      await expectDanish(later);
    });
  }

  test('does not come back when Back closes the menu where it was changed', async ({ page }) => {
    await page.goto('?lang=fr');
    const game = page.locator('daldosa-game');
    await game.locator('[data-action="menu"]').click();
    await expect(game.getByRole('dialog')).toBeVisible();
    await game.evaluate((element) => (element.lang = 'da'));
    await page.goBack();
    await expect(game.getByRole('dialog')).toBeHidden();
    await page.reload();
    await expectDanish(page);
  });
});

test('the page follows the element’s language and theme, and the articles too', async ({
  page,
}) => {
  await page.goto('?lang=en');
  const game = page.locator('daldosa-game');
  await whenReady(game);
  await paper(page).toHaveCSS('background-color', 'rgb(244, 239, 228)');
  await game.evaluate((element) => {
    element.setAttribute('theme', 'dark');
    element.setAttribute('lang', 'da');
  });
  await paper(page).toHaveCSS('background-color', 'rgb(16, 25, 30)');
  await expect(page).toHaveURL(/lang=da$/);
  await rulesLink(page).click();
  await expect(page).toHaveURL(/da\/rules.html$/);
  await paper(page).toHaveCSS('background-color', 'rgb(16, 25, 30)');
});

test('the page works with storage blocked', async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Blocked', 'SecurityError');
      },
    });
  });
  await page.goto('');
  await whenReady(page.locator('daldosa-game'));
  await page.locator('summary:visible').click();
  await page.getByRole('link', { name: 'Norsk nynorsk' }).click();
  await expect(rulesLink(page)).toHaveText('Reglar');
});

test('Learn starts the lessons, from the header and from an article', async ({ page }) => {
  const game = page.locator('daldosa-game');
  await page.goto('');
  await page.locator('header').getByRole('link', { name: 'Learn' }).click();
  await expect(game).toHaveAttribute('mode', 'learn');

  await page.goto('en/editors.html');
  await page.getByRole('link', { name: 'Learn on the board' }).click();
  await expect(page).toHaveURL(/en\/play.html$/);
  await whenReady(game);
  await expect(game).toHaveAttribute('mode', 'learn');
});

/** Notes the fragments that the page hands to the element, in `window.opened`. */
const watchLinks = (page) =>
  page.addInitScript(async () => {
    window.opened = [];
    const { prototype } = await customElements.whenDefined('daldosa-game');
    prototype.openLink = async (address) => window.opened.push(new URL(address).hash);
  });

test('the header is for players, and the footer leads editors on', async ({ page }) => {
  await watchLinks(page);
  await page.goto('?lang=en');
  const links = page.locator('header').getByRole('link');
  await expect(links).toHaveText(['Learn', 'Puzzles', 'Rules', 'History']);
  await links.getByText('Puzzles').click();
  await expect.poll(() => page.evaluate(() => window.opened)).toEqual(['#puzzles']);
  await page.locator('footer').getByRole('link', { name: 'For editors' }).click();
  await expect(page).toHaveURL(/en\/editors.html$/);
});

for (const [name, fragment] of [
  ['Play', '#play'],
  ['Play a game', '#play'],
  ['Puzzles', '#puzzles'],
]) {
  test(`"${name}" on the rules page asks the game for ${fragment}`, async ({ page }) => {
    await watchLinks(page);
    await page.goto('en/rules.html');
    await page.getByRole('link', { name, exact: true }).first().click();
    await expect(page).toHaveURL(/en\/play.html$/);
    expect(await page.evaluate(() => window.opened)).toEqual([fragment]);
  });
}

test('the header keeps to one line at every width', async ({ page }) => {
  for (const path of ['?lang=fr', 'fr/rules.html', 'nn/rules.html', 'fr/how-to-win.html']) {
    await page.goto(path);
    // The narrowest window, and the first width past each of the style sheets' breaks.
    for (const width of [320, 353, 433, 577, 625, 737, 833, 993]) {
      await page.setViewportSize({ width, height: 640 });
      const height = await page.locator('header').evaluate((it) => it.clientHeight);
      expect.soft(height, `${path} at ${width}`).toBeLessThanOrEqual(52);
    }
  }
});

test('a shared link goes to the element, on load and later, and is cleared', async ({ page }) => {
  await watchLinks(page);
  await page.goto('?lang=nb#g=first');
  await expect(page).toHaveURL(/\?lang=nb$/);
  await page.evaluate(() => (location.hash = 'g=second'));
  await expect.poll(() => page.evaluate(() => window.opened)).toEqual(['#g=first', '#g=second']);
  await expect(page).toHaveURL(/\?lang=nb$/);
});

test.describe('without scripts', () => {
  test.use({ javaScriptEnabled: false });

  test('the page says what is missing and leads to the rules', async ({ page }) => {
    await page.goto('');
    await page.getByRole('link', { name: 'Lire les règles' }).click();
    await expect(page).toHaveURL(/fr\/rules.html$/);
  });
});
