// Measures dist/ against its budgets. With --size it measures only downloads, which are the same
// on every machine, and fails if one is over.

import { parseArgs } from 'node:util';
import { chromium, type Page } from '@playwright/test';
import { languages } from '../../www/locales/languages.ts';
import { iframeSnippet, scriptSnippet } from '../../www/site/snippets.ts';
import { dist } from '../paths.ts';
import { serve } from '../server.ts';
import { provideChromium } from '../setup/chromium.ts';
import { reportDownload, total } from './downloads.ts';
import { act, MIDDLE_GAME, nextTaps } from './player.ts';
import { watchFramesAndTaps, watchLayoutShift } from './probes.ts';
import { percentile, report } from './report.ts';

const { values: flags } = parseArgs({ options: { size: { type: 'boolean' } } });

const ARTICLE = 'article.html';
const files: Record<string, string> = {};
const requested = new Set<string>();
const server = await serve({
  folder: dist,
  files,
  headers(path) {
    if (path !== ARTICLE) requested.add(path);
    return {};
  },
});
const browser = await chromium.launch(provideChromium());

function article(attributes: Record<string, string>, snippet = scriptSnippet): string {
  const fallback = { text: 'The game needs scripts.', link: 'The rules' };
  files[ARTICLE] = `<!doctype html><meta name="viewport" content="width=device-width">
    ${snippet({ folder: server.url, attributes, height: 560, fallback })}<p>The text goes on.`;
  return ARTICLE;
}

/** Opens a page on a phone's screen with an empty cache, and measures once the game is ready. */
async function visit<Result>(path: string, measure: (page: Page) => Promise<Result>) {
  const page = await browser.newPage({
    viewport: { width: 360, height: 640 },
    deviceScaleFactor: 2,
    serviceWorkers: 'block',
  });
  await page.addInitScript(watchLayoutShift);
  await page.addInitScript(watchFramesAndTaps);
  requested.clear();
  await page.goto(server.url + path, { waitUntil: 'networkidle' });
  await page.frames().at(-1)?.locator('[data-hole]').first().waitFor();
  const result = await measure(page);
  await page.close();
  return result;
}

async function measureDownloads(): Promise<void> {
  let heaviest: string[] = [];
  for (const lang of languages) {
    const paths = await visit(article({ lang }), () => Promise.resolve([...requested]));
    if (total(paths) > total(heaviest)) heaviest = paths;
  }
  reportDownload('Until playable, in the heaviest language', heaviest, 180);
}

async function measureSmoothness(pressMs: number): Promise<void> {
  const attributes = { opponent: '2', auto: 'off', seed: '1', position: MIDDLE_GAME };
  const { frames, taps } = await visit(article(attributes), async (page) => {
    const devTools = await page.context().newCDPSession(page);
    await devTools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
    const game = page.locator('daldosa-game');
    // The pause lets the animations play, which a tap would cut short.
    for (let turn = 0; turn < 36 && (await act(game, pressMs)); turn++)
      await page.waitForTimeout(800);
    await game.evaluate(nextTaps);
    return page.evaluate(() => ({
      frames: [...window.frameTimes.values()],
      taps: window.tapTimes,
    }));
  });
  console.log(
    `With the CPU slowed four times, over ${frames.length} frames and ${taps.length} presses of ${pressMs} ms`,
  );
  report('  Script in a frame, 95th percentile', percentile(frames, 0.95), 8, 'ms');
  report('  From a tap to its frame, median', percentile(taps, 0.5), 100, 'ms');
  report('  From a tap to its frame, 95th percentile', percentile(taps, 0.95), 100, 'ms');
  report('  From a tap to its frame, slowest', percentile(taps, 1), 100, 'ms');
}

async function measureLayoutShift(): Promise<void> {
  const shift = (path: string) => visit(path, (page) => page.evaluate(() => window.layoutShift));
  report('Layout shift, game page', await shift('index.html?lang=fr'), 0, '');
  report('Layout shift, script snippet', await shift(article({})), 0, '');
  report('Layout shift, iframe snippet', await shift(article({}, iframeSnippet)), 0, '');
}

try {
  await measureDownloads();
  if (!flags.size) {
    // A finger stays down for a moment. With none, the release queues behind the press.
    for (const pressMs of [60, 0]) await measureSmoothness(pressMs);
    await measureLayoutShift();
  }
} finally {
  await browser.close();
  await server.close();
}
