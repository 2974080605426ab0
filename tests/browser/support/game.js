import { test as base } from './fixtures.js';
import { tag, whenReady } from './site.js';

export { expect, expectAccessible } from './fixtures.js';

export const START = 'aaaaaaaaaaaa/............./bbbbbbbbbbbb a -';
/** Side a can capture with the III, or wake a peg with the X. */
export const CHOICE = '.A.aaa.a.Baa/.A..B...A..../.B.bbbbb.b.. a 13';
/** m1xm3 wins for side a. */
export const LAST_PEG = '.....aa...../A.B........../............ a 24';

/** Two players, and nothing happens by itself. */
export const BY_HAND = { opponent: 'human', auto: 'off', speed: 'instant', seed: '1' };

/** An element as a visitor and a page's script see it. */
export function drive(element) {
  const action = (name) => element.locator(`[data-action="${name}"]`).last();
  const hole = (name) => element.locator(`[data-hole="${name}"]`);
  const press = async (...names) => {
    for (const name of names) await action(name).click();
  };
  return {
    element,
    action,
    hole,
    press,
    status: element.locator('[role="status"]'),
    run: (script, argument) => element.evaluate(script, argument),
    position: () => element.evaluate((game) => game.position),
    record: () => element.evaluate((game) => game.record),
    set: (name, value) =>
      element.evaluate((game, pair) => game.setAttribute(...pair), [name, value]),
    async tap(holes) {
      for (const name of holes.split(' ')) await hole(name).click();
    },
  };
}

export async function driveWhenReady(page) {
  const element = page.locator('daldosa-game').first();
  await whenReady(element);
  return drive(element);
}

/** Runs in the page: plays side a by calls, capturing when it can, until the game ends. */
export async function playToEnd(game) {
  let winner;
  game.addEventListener('daldosa-end', ({ detail }) => (winner = detail.winner), { once: true });
  while (!winner) {
    const { moves, position } = game;
    if (position.includes(' a ') && moves.length > 0)
      game.play(moves.find((move) => move.includes('x')) ?? moves[0]);
    else if (position.includes(' a -')) game.throwDice();
    else await new Promise((resolve) => setTimeout(resolve));
  }
  return winner;
}

export const test = base.extend({
  /** Opens an article with one element that has these attributes, and waits for it. */
  start: async ({ embed, page }, use) => {
    await use(async (attributes, { before = '', after = '' } = {}) => {
      await embed(before + tag(attributes) + after);
      return driveWhenReady(page);
    });
  },

  /** The details of the element's events, in order, each with its `type`. */
  events: async ({ page }, use) => {
    const events = [];
    await page.exposeFunction('noteEvent', (event) => events.push(event));
    await page.addInitScript(() => {
      for (const type of ['change', 'end', 'error', 'answer']) {
        addEventListener(`daldosa-${type}`, ({ detail }) => window.noteEvent({ type, ...detail }));
      }
    });
    await use(events);
  },
});
