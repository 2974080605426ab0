import { expect, playToEnd, test } from './support/game.js';

/** Runs in the page: a seeded player who never waits. After each deed the game must still be legal. */
async function flail(game, { seed, deeds }) {
  const random = (count) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((seed / 2 ** 32) * count);
  };
  const pick = (items) => items[random(items.length)];
  const all = (selector) =>
    [...game.shadowRoot.querySelectorAll(selector)].filter(
      (node) => !node.closest('[inert], [hidden]'),
    );
  const tap = (selector) => pick(all(selector))?.click();
  const key = () =>
    pick(all('button'))?.dispatchEvent(
      new KeyboardEvent('keydown', {
        key: pick(['ArrowUp', 'ArrowLeft', 'Escape', 'n', 't', 'p']),
        bubbles: true,
      }),
    );
  const move = () =>
    pick(game.moves)
      ?.split(/[-x]/)
      .forEach((hole) => tap(`[data-hole="${hole}"]`));
  const control = () =>
    tap(
      'button:not([data-hole], [data-action="download"], [data-action="open-file"]), [type="radio"], [type="checkbox"]',
    );
  const rarely = () =>
    pick([
      () => game.newGame(),
      () => game.setAttribute('lang', pick(['nb', 'nn', 'da', 'en', 'fr'])),
      () => game.setAttribute('opponent', pick(['1', '5', 'human'])),
      () => game.setAttribute('speed', pick(['normal', 'fast', 'instant'])),
      () => (game.style.cssText = `width: ${300 + random(600)}px; height: ${300 + random(400)}px`),
      () => game.parentNode.append(game),
      () => tap('[data-action="undo"]'),
    ])();

  const judge = Object.assign(document.createElement('daldosa-game'), { hidden: true });
  document.body.append(judge);
  await judge.ready;
  for (let deed = 0; deed < deeds; deed++) {
    pick([
      move,
      move,
      move,
      move,
      () => tap('[data-hole]'),
      () => tap('[data-action="throw"]'),
      key,
      control,
      rarely,
    ])();
    if (deed % 10 === 0) {
      judge.record = game.record;
      if (all('.play').length > 0 && judge.position !== game.position)
        throw new Error(`the record does not lead to ${game.position}`);
    }
    if (random(3) === 0) await new Promise((resolve) => setTimeout(resolve, random(12)));
  }
  judge.remove();
}

test('thousands of random deeds cause no error and no stuck game', async ({ start, events }) => {
  test.slow();
  const game = await start({ opponent: '5', seed: '9', save: 'test' });
  await game.run(flail, { seed: 2026, deeds: 3000 });
  await game.run(async (element) => {
    // Let a menu that is on its way arrive, and then leave it.
    await new Promise((resolve) => setTimeout(resolve, 500));
    for (const [name, value] of [
      ['speed', 'slow'],
      ['speed', 'instant'],
      ['opponent', '2'],
      ['opponent', '1'],
    ])
      element.setAttribute(name, value);
    element.newGame();
  });
  await game.press('menu', 'new');
  await game.element.locator('[name="side"][value="a"]').check();
  await game.press('start');
  expect(await game.run(playToEnd)).toMatch(/^[ab]$/);
  expect(events.filter(({ type }) => type === 'error')).toEqual([]);
});
