import { article, expect, test as base } from './fixtures.js';
import { drive } from './game.js';
import { whenReady } from './site.js';

/** The page for editors, as an editor works it. */
function driveStudio(page, url, files) {
  const form = page.locator('.studio');
  const code = form.getByLabel('The code to paste');
  const board = async (name) => {
    const element = form.locator(`daldosa-game.${name}`);
    await whenReady(element);
    return drive(element);
  };
  const snippet = async () => {
    await expect(code).toBeVisible();
    return code.inputValue();
  };
  return {
    url,
    files,
    form,
    code,
    board,
    snippet,
    obstacles: form.locator('#snippet-obstacles'),
    field: (name) => form.locator(`#${name}`),
    choose: (name) => form.getByRole('radio', { name }).check(),
    press: (name) => form.getByRole('button', { name, exact: true }).click(),
    unfold: () => form.locator('.more > summary').click(),

    async paste(text) {
      await form.locator('.paste').evaluate((details) => (details.open = true));
      await form.locator('#pasted').fill(text);
      await form.getByRole('button', { name: 'Open the code' }).click();
    },

    /** Pastes the snippet into an article in another folder, goes there, and gives its element. */
    async publish() {
      files['news/article.html'] = article(`${await snippet()}<p>The text goes on.</p>`, null);
      await page.goto(`${url}news/article.html`);
      const inFrame = (await page.locator('iframe').count()) > 0;
      const element = (inFrame ? page.frameLocator('iframe') : page).locator('daldosa-game');
      await whenReady(element);
      return drive(element);
    },
  };
}

export const test = base.extend({
  studio: async ({ page, host }, use) => {
    const files = {};
    // The policy is the one in the manual. The article is someone else's page.
    const policy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'";
    const headers = (path) => (path in files ? {} : { 'content-security-policy': policy });
    const { url } = await host({ files, headers, base: '/daldosa/' });
    await page.goto(`${url}en/editors.html`);
    await use(driveStudio(page, url, files));
  },
});
