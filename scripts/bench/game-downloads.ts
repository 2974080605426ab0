// What a whole game on the Norwegian board downloads after its first tap. It fails if that is over budget.

import { chromium } from '@playwright/test';
import { dist } from '../paths.ts';
import { serve } from '../server.ts';
import { provideChromium } from '../setup/chromium.ts';
import { reportDownload } from './downloads.ts';
import { act, nextTaps } from './player.ts';

const BUDGETS = [
  { name: 'levels 1 to 3 add', levels: [1, 3], limit: 73 },
  { name: 'level 5 adds', levels: [5], limit: 317 },
];

const [files, requested]: [Record<string, string>, Set<string>] = [{}, new Set()];
const server = await serve({ folder: dist, files, headers: (path) => (requested.add(path), {}) });
const browser = await chromium.launch(provideChromium());

async function downloadsOfAGame(level: number): Promise<string[]> {
  files['article.html'] = `<!doctype html><script type="module" src="daldosa.js"></script>
    <daldosa-game opponent="${level}" auto="off" speed="instant" seed="1"></daldosa-game>`;
  const page = await browser.newPage();
  await page.goto(`${server.url}article.html`, { waitUntil: 'networkidle' });
  const game = page.locator('daldosa-game');
  requested.clear();
  await game.locator('[data-action="throw"]').click();
  while (await act(game));
  await game.evaluate(nextTaps);
  await game.locator('.finish').waitFor();
  await page.close();
  return [...requested];
}

for (const { name, levels, limit } of BUDGETS) {
  const paths = new Set<string>();
  for (const level of levels) for (const path of await downloadsOfAGame(level)) paths.add(path);
  reportDownload(`What ${name}`, [...paths], limit);
}
await Promise.all([browser.close(), server.close()]);
