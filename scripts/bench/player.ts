// Plays side a by taps, as a visitor would. The benchmarks and the browser tests share it.

import type { Locator } from '@playwright/test';
import type { DaldosaGame } from '../../www/element/api.ts';

/** Runs in the page: waits for side a's turn, and gives the selectors to tap; none after the end. */
export async function nextTaps(game: DaldosaGame): Promise<string[]> {
  await customElements.whenDefined('daldosa-game');
  await game.ready;
  for (;;) {
    const [rows = '', side, dice] = game.position.split(' ');
    const move = game.moves.find((text) => text.includes('x')) ?? game.moves[0] ?? '-';
    if (!/a/i.test(rows) || !/b/i.test(rows)) return [];
    if (side === 'a' && dice === '-') return ['[data-action="throw"]'];
    if (side === 'a' && move !== '-') return move.split(/[-x]/).map((at) => `[data-hole="${at}"]`);
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
}

/** Makes side a's next throw or move in an element with `auto="off"`; false after the end. */
export async function act(game: Locator, pressMs = 0): Promise<boolean> {
  const taps = await game.evaluate(nextTaps);
  for (const selector of taps) await game.locator(selector).click({ delay: pressMs });
  return taps.length > 0;
}

/** Both sides have a choice of moves, whatever they throw. */
export const MIDDLE_GAME = '....aaaaaaaa/A...A...B..../B....bbbbbbb a -';

/** Plays on until the computer has moved a peg, and gives the record. */
export async function playUntilReply(game: Locator): Promise<string> {
  for (;;) {
    const isOver = (await game.evaluate(nextTaps)).length === 0;
    const record = await game.evaluate((element: DaldosaGame) => element.record);
    if (isOver || /^b \d\d [abm]/m.test(record)) return record;
    await act(game);
  }
}
