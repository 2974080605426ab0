// How long a hint and a review take with the CPU slowed four times, once their files are there.

import { chromium } from '@playwright/test';
import { dist } from '../paths.ts';
import { serve } from '../server.ts';
import { provideChromium } from '../setup/chromium.ts';
import { act } from './player.ts';
import { percentile, report } from './report.ts';

const SEEDS = [1, 2, 3, 4, 5];

const files: Record<string, string> = {};
const server = await serve({ folder: dist, files });
const browser = await chromium.launch(provideChromium());
const [hints, reviews]: [number[], number[]] = [[], []];

async function timed(work: () => Promise<void>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

for (const seed of SEEDS) {
  files['article.html'] = `<!doctype html><script type="module" src="daldosa.js"></script>
    <daldosa-game lang="en" opponent="2" auto="off" speed="instant" seed="${seed}"></daldosa-game>`;
  const page = await browser.newPage();
  // Chromium slows only the main thread, which is where the engine runs without workers.
  await page.addInitScript('delete window.Worker');
  await page.goto(`${server.url}article.html`);
  const session = await page.context().newCDPSession(page);
  const slow = (rate: number) => session.send('Emulation.setCPUThrottlingRate', { rate });
  const game = page.locator('daldosa-game');
  const control = (action: string) => game.locator(`[data-action="${action}"]`);

  await control('throw').click();
  const times = [];
  while (await act(game)) {
    if (times.length > 5 || !(await control('hint').isEnabled())) continue;
    await slow(4);
    const told = game.getByRole('log').locator('p').last().filter({ hasText: 'An arrow from' });
    times.push(
      await timed(() =>
        control('hint')
          .dispatchEvent('click')
          .then(() => told.waitFor({ state: 'attached' })),
      ),
    );
    await slow(1);
  }
  // The first hint also downloads the coach.
  hints.push(...times.slice(1));

  await control('review').waitFor();
  await slow(4);
  reviews.push(
    await timed(() =>
      control('review')
        .dispatchEvent('click')
        .then(() => game.locator('.graph').waitFor()),
    ),
  );
  await page.close();
}

console.log(
  `With the CPU slowed four times, over ${hints.length} hints and ${reviews.length} games`,
);
report('  A hint, slowest', percentile(hints, 1), 1000, 'ms');
report('  A review, median', percentile(reviews, 0.5), 5000, 'ms');
report('  A review, slowest', percentile(reviews, 1), 5000, 'ms');
await Promise.all([browser.close(), server.close()]);
