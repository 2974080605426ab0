// How long a player waits, in whole games at normal speed against level 2. It runs in real time.

import { chromium } from '@playwright/test';
import type { DaldosaGame } from '../../www/element/api.ts';
import { dist } from '../paths.ts';
import { serve } from '../server.ts';
import { provideChromium } from '../setup/chromium.ts';
import { percentile, report } from './report.ts';

const GAMES = 16;
const AT_A_TIME = 4;

/**
 * Runs in the page: answers each choice at once, capturing where it can, and gives the seconds
 * waited for each and for the end. A throw's two dice are one choice.
 */
async function playAndTime(game: DaldosaGame): Promise<number[]> {
  await customElements.whenDefined('daldosa-game');
  await game.ready;
  const waits = [];
  let since = performance.now();
  game.shadowRoot?.querySelector<HTMLElement>('[data-action="throw"]')?.click();
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, 10));
    const isOver = Boolean(game.shadowRoot?.querySelector('.finish'));
    if (!isOver && (game.shadowRoot?.querySelector('[data-waiting]') || !game.moves[0])) continue;
    waits.push((performance.now() - since) / 1000);
    if (isOver) return waits;
    for (let move; (move = game.moves.find((it) => it.includes('x')) ?? game.moves[0]);)
      game.play(move);
    since = performance.now();
  }
}

const server = await serve({ folder: dist });
const browser = await chromium.launch(provideChromium());
const seeds = Array.from({ length: GAMES }, (_, at) => at + 1);
const games: number[][] = [];

async function playOn(): Promise<void> {
  for (let seed; (seed = seeds.shift());) {
    const page = await browser.newPage({ viewport: { width: 360, height: 560 } });
    await page.goto(`${server.url}embed.html?opponent=2&auto=on&seed=${seed}`);
    games.push(await page.locator('daldosa-game').evaluate(playAndTime));
    await page.close();
  }
}

try {
  await Promise.all(Array.from({ length: AT_A_TIME }, playOn));
} finally {
  await browser.close();
  await server.close();
}

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
const later = games.flatMap((waits) => waits.slice(1));
console.log(`Over ${GAMES} games, with ${later.length} choices`);
report(
  '  Until the first real choice, mean',
  sum(games.map(([first = 0]) => first)) / GAMES,
  8,
  's',
);
report('  Between choices, median', percentile(later, 0.5), 3, 's');
report('  All waiting in a game, mean', sum(games.flat()) / GAMES, 70, 's');
console.log(`  The longest wait was ${Math.max(...games.flat()).toFixed(1)} s`);
