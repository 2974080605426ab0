import { BY_HAND, expect, playToEnd, test } from './support/game.js';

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

/** The page's heap, nodes and listeners once garbage is collected, and the board's own memory. */
async function footprint(page) {
  const devtools = await page.context().newCDPSession(page);
  for (let round = 0; round < 3; round++) await devtools.send('HeapProfiler.collectGarbage');
  const { usedSize } = await devtools.send('Runtime.getHeapUsage');
  const { nodes, jsEventListeners } = await devtools.send('Memory.getDOMCounters');
  return {
    heap: usedSize,
    nodes,
    listeners: jsEventListeners,
    wasm: await page.evaluate(() => window.boardMemory.buffer.byteLength),
  };
}

const ROUNDS = {
  games: async (game, count) => {
    for (let round = 0; round < count; round++) {
      // The longest game sets the memory's size, so every batch plays the same ones.
      game.setAttribute('seed', round);
      await game.ready;
      game.newGame();
      while ([/^\S*a/i, /^\S*b/i].every((hasPegs) => hasPegs.test(game.position))) {
        if (game.moves.length === 0) game.throwDice();
        else game.play(game.moves.find((move) => move.includes('x')) ?? game.moves[0]);
      }
      await new Promise((resolve) => setTimeout(resolve));
    }
  },
  'elements added and removed': async (_, count) => {
    for (let round = 0; round < count; round++) {
      const game = document.body.appendChild(document.createElement('daldosa-game'));
      await game.ready;
      game.throwDice();
      game.remove();
    }
  },
};

for (const [name, repeat] of Object.entries(ROUNDS)) {
  test(`memory is flat over 200 ${name}`, async ({ start, page }) => {
    test.slow();
    await page.addInitScript(() => {
      const { instantiate } = WebAssembly;
      WebAssembly.instantiate = async (...parts) => {
        const made = await instantiate(...parts);
        window.boardMemory ??= made.instance.exports.memory;
        return made;
      };
    });
    const game = await start({
      ...BY_HAND,
      seed: '',
      position: '..aaa......./A..A....B..B./..bbb....... a -',
    });
    await game.run(repeat, 30);
    const before = await footprint(page);
    // WebAssembly's memory never shrinks, so it must not count what only waits to be collected.
    let after;
    for (let batch = 0; batch < 8; batch++) {
      await game.run(repeat, 25);
      after = await footprint(page);
    }
    expect(after.nodes - before.nodes).toBeLessThan(60);
    expect(after.listeners - before.listeners).toBeLessThan(10);
    expect(after.heap - before.heap).toBeLessThan(1 << 20);
    expect(after.wasm - before.wasm).toBeLessThanOrEqual(1 << 17);
  });
}
