import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base } from './fixtures.js';
import { expectComputerToReply } from './site.js';

export const test = base.extend({
  /** An empty project outside the checkout, with the means to run commands in it. */
  project: async ({ page, host }, use) => {
    const folder = mkdtempSync(join(tmpdir(), 'daldosa-'));
    writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
    // What `npm test` has set would point npm back at the checkout.
    const env = Object.fromEntries(
      Object.entries(process.env).filter(([name]) => !/^npm_(?!config_registry)/.test(name)),
    );
    await use({
      folder,
      run: ([command, ...args], input) =>
        execFileSync(command, args, {
          cwd: folder,
          env,
          input,
          encoding: 'utf8',
          maxBuffer: 1 << 26,
        }),
      async expectWorkingGame() {
        const { url } = await host({ folder });
        await page.goto(`${url}node_modules/daldosa/dist/`);
        await expectComputerToReply(page.locator('daldosa-game'));
      },
    });
    rmSync(folder, { recursive: true });
  },
});
