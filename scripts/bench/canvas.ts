// The canvas memory that a long article holds: every canvas, on the page or off it, at four bytes
// a pixel. It fails when the article is over its budget before scrolling.

import { chromium, type Page } from '@playwright/test';
import { dist } from '../paths.ts';
import { serve } from '../server.ts';
import { provideChromium } from '../setup/chromium.ts';
import { MIDDLE_GAME } from './player.ts';
import { report } from './report.ts';

const BUDGET_MB = 40;
const VIEWPORT = { width: 1280, height: 800 };
const FIGURE = `<daldosa-game mode="diagram" position="${MIDDLE_GAME}"></daldosa-game>`;
const BOARD = '<daldosa-game></daldosa-game>';
/** Ten boards and fifty figures, with no text between them to thin them out. */
const ARTICLE = `<!doctype html><html lang="en"><meta charset="utf-8"><title>An article</title>
  <script type="module" src="daldosa.js"></script>
  <main style="width:720px;margin:auto">${(BOARD + FIGURE.repeat(5)).repeat(10)}</main></html>`;

declare const canvases: WeakRef<HTMLCanvasElement | OffscreenCanvas>[];

/** Runs in the page, before its scripts. A canvas takes memory once it has a context. */
function trackCanvases(): void {
  Object.assign(window, { canvases: [] });
  for (const { prototype } of [HTMLCanvasElement, OffscreenCanvas]) {
    const getContext = new Proxy(Reflect.get(prototype, 'getContext') as () => unknown, {
      apply(original, canvas: HTMLCanvasElement, parameters: unknown[]): unknown {
        canvases.push(new WeakRef(canvas));
        return Reflect.apply(original, canvas, parameters);
      },
    });
    Object.assign(prototype, { getContext });
  }
}

/** Waits for two frames, and adds up the canvases that have not been collected. */
function megabytes(page: Page): Promise<number> {
  return page.evaluate(async () => {
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    const alive = [...new Set(canvases.flatMap((canvas) => canvas.deref() ?? []))];
    return alive.reduce((bytes, { width, height }) => bytes + 4 * width * height, 0) / 1e6;
  });
}

const server = await serve({ folder: dist, files: { 'article.html': ARTICLE } });
const browser = await chromium.launch(provideChromium());
const page = await browser.newPage({ viewport: VIEWPORT, deviceScaleFactor: 2 });
// tsx wraps named functions in a helper of this name.
await page.addInitScript('globalThis.__name = (it) => it');
await page.addInitScript(trackCanvases);
await page.goto(`${server.url}article.html`, { waitUntil: 'networkidle' });
await page.evaluate(() =>
  Promise.all([...document.querySelectorAll('daldosa-game')].map(({ ready }) => ready)),
);

const atLoad = await megabytes(page);
if (atLoad === 0) throw new Error('No canvas was painted.');
if (!report('Canvas memory before scrolling', atLoad, BUDGET_MB, 'MB')) process.exitCode = 1;

let most = 0;
const height = await page.evaluate(() => document.documentElement.scrollHeight);
for (let top = 0; top < height; top += VIEWPORT.height) {
  await page.evaluate((y) => scrollTo(0, y), top);
  await megabytes(page);
  await page.requestGC();
  most = Math.max(most, await megabytes(page));
}
console.log(`The most while scrolling to the end, after garbage collection: ${most.toFixed(1)} MB`);
await Promise.all([browser.close(), server.close()]);
