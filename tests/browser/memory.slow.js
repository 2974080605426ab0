// Long use leaks nothing.

import { BY_HAND, expect, test } from './support/game.js';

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
