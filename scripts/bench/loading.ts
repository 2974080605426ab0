// How long a first visit waits until the game is playable, on a slow connection.

import { chromium } from '@playwright/test';
import type { DaldosaGame } from '../../www/element/api.ts';
import { scriptSnippet } from '../../www/site/snippets.ts';
import { dist } from '../paths.ts';
import { serve } from '../server.ts';
import { provideChromium } from '../setup/chromium.ts';
import { percentile, report } from './report.ts';

const BYTES_A_SECOND = 1_600_000 / 8;
const ROUND_TRIP_MS = 150;
const VISITS = 5;
const LIMIT_MS = 1700;
const MOST_ROUND_TRIPS = 3;

interface Visit {
  milliseconds: number;
  roundTrips: number;
}

declare global {
  interface Window {
    playableAt: Promise<number>;
  }
}

/** Runs in the page, before its own scripts. */
function watchPlayable(): void {
  window.playableAt = customElements
    .whenDefined('daldosa-game')
    .then(() => document.querySelector<DaldosaGame>('daldosa-game')?.ready)
    .then(() => performance.now());
}

/** Runs in the page. The round trips are the longest chain of requests, each sent after an answer to the last. */
async function readVisit(): Promise<Visit> {
  const milliseconds = await window.playableAt;
  const requests = performance
    .getEntries()
    .filter((entry) => entry instanceof PerformanceResourceTiming)
    // The game does not wait for icons or for relay.txt.
    .filter(({ name }) => /\.(html|css|js|json|wasm)\b/.test(name))
    .filter(({ responseEnd }) => responseEnd <= milliseconds);
  const chains: { answeredAt: number; length: number }[] = [];
  for (const request of requests) {
    const before = chains.filter(({ answeredAt }) => answeredAt <= request.startTime);
    chains.push({
      // A page is acted on while it arrives, and other files only once they are whole.
      answeredAt: request.entryType === 'navigation' ? 0 : request.responseEnd,
      length: 1 + Math.max(0, ...before.map(({ length }) => length)),
    });
  }
  return { milliseconds, roundTrips: Math.max(...chains.map(({ length }) => length)) };
}

const files: Record<string, string> = {};
const server = await serve({ folder: dist, files, gzip: true });
const browser = await chromium.launch(provideChromium());

/** Each page has a browser context of its own, so its cache is empty. */
async function visit(path: string): Promise<Visit> {
  const page = await browser.newPage({
    viewport: { width: 360, height: 640 },
    deviceScaleFactor: 2,
    serviceWorkers: 'block',
  });
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Network.enable');
  await devTools.send('Network.emulateNetworkConditions', {
    offline: false,
    latency: ROUND_TRIP_MS,
    downloadThroughput: BYTES_A_SECOND,
    uploadThroughput: BYTES_A_SECOND,
  });
  await page.addInitScript(watchPlayable);
  await page.goto(server.url + path);
  const result = await page.evaluate(readVisit);
  await page.close();
  return result;
}

async function measure(name: string, path: string): Promise<void> {
  const visits: Visit[] = [];
  while (visits.length < VISITS) visits.push(await visit(path));
  const median = (figure: keyof Visit): number =>
    percentile(
      visits.map((it) => it[figure]),
      0.5,
    );
  const verdicts = [
    report(`Until ${name} is playable, median`, median('milliseconds'), LIMIT_MS, 'ms'),
    report('  Round trips in a row', median('roundTrips'), MOST_ROUND_TRIPS, 'trips'),
  ];
  if (verdicts.includes(false)) process.exitCode = 1;
}

try {
  const fallback = { text: 'The game needs scripts.', link: 'The rules' };
  files['article.html'] = `<!doctype html><meta name="viewport" content="width=device-width">
    ${scriptSnippet({ folder: server.url, attributes: {}, height: 560, fallback })}`;
  await measure('an article', 'article.html');
  await measure('the game page', 'index.html');
} finally {
  await browser.close();
  await server.close();
}
