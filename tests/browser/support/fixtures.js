import AxeBuilder from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';
import { dist } from '../../../scripts/paths.ts';
import { serve } from '../../../scripts/server.ts';

export { expect };

export const test = base.extend({
  /** Starts a server over dist/, with the options of `Hosting`, for the length of the test. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from the pattern.
  host: async ({}, use) => {
    const servers = [];
    await use(async (hosting = {}) => {
      servers.push(await serve({ folder: dist, ...hosting }));
      return servers.at(-1);
    });
    await Promise.all(servers.map((server) => server.close()));
  },

  /** Opens an article with this markup and the script, and gives its first game. */
  embed: async ({ page, host }, use) => {
    await use(async (markup) => {
      const { url } = await host({ files: { 'article.html': article(markup) } });
      await page.goto(`${url}article.html`);
      return page.locator('daldosa-game').first();
    });
  },

  /** An uncaught error fails any test. */
  page: async ({ page }, use) => {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    await use(page);
    expect(errors).toEqual([]);
  },
});

/** Someone else's page. It loads `script` unless that is null. */
export function article(markup, script = 'daldosa.js') {
  return `<!doctype html><html lang="en"><meta charset="utf-8"><title>An article</title>
    <meta name="viewport" content="width=device-width, initial-scale=1">
    ${script ? `<script type="module" src="${script}"></script>` : ''}
    <main><h1>An article</h1>${markup}</main></html>`;
}

export async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page })
    .options({ rules: { 'target-size': { enabled: true } } })
    .analyze();
  expect(violations.map(({ id, nodes }) => [id, nodes.map((node) => node.html)])).toEqual([]);
}
