import { BY_HAND, expect, test } from './support/game.js';

/** Runs in the page: the pixels of a hole's tap box that a peg in it changes, and their mean light. */
async function measure(game, { hole, empty, filled }) {
  const pixelsWith = async (position) => {
    game.position = position;
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    const canvas = game.shadowRoot.querySelector('canvas');
    const button = game.shadowRoot.querySelector(`[data-hole="${hole}"]`);
    const box = [button.offsetLeft, button.offsetTop, button.offsetWidth, button.offsetHeight];
    const scale = canvas.width / canvas.clientWidth;
    return canvas.getContext('2d').getImageData(...box.map((length) => length * scale)).data;
  };
  const [before, after] = [await pixelsWith(empty), await pixelsWith(filled)];
  let [area, light] = [0, 0];
  for (let at = 0; at < after.length; at += 4) {
    // Less than this is the peg's shadow.
    if ([0, 1, 2].every((channel) => Math.abs(after[at + channel] - before[at + channel]) < 40))
      continue;
    area += 1;
    light += 0.2126 * after[at] + 0.7152 * after[at + 1] + 0.0722 * after[at + 2];
  }
  return { area, light: light / area };
}

/** A position with this letter in hole 6 of its home row. */
const holding = (side, letter) =>
  side === 'a'
    ? `.....${letter}aaaaaa/............./......bbbbbb a -`
    : `......aaaaaa/............./.....${letter}bbbbbb a -`;

for (const [lie, width] of [
  ['upright', 360],
  ['across', 800],
]) {
  test(`${lie}, a woken peg is broader and brighter than a sleeper`, async ({ start }) => {
    const game = await start({ ...BY_HAND, style: `width: ${width}px` });
    await expect(game.element.locator(`.${lie}`)).toBeVisible();
    const pegs = {};
    for (const letter of 'aAbB') {
      const side = letter.toLowerCase();
      const [empty, filled] = [holding(side, '.'), holding(side, letter)];
      pegs[letter] = await game.run(measure, { hole: `${side}6`, empty, filled });
    }
    for (const [asleep, awake] of ['aA', 'bB']) {
      expect(pegs[awake].area).toBeGreaterThan(1.4 * pegs[asleep].area);
      expect(pegs[awake].light).toBeGreaterThan(1.15 * pegs[asleep].light);
    }
    // Without colour vision, even the dimmest pale peg is lighter than the brightest red one.
    expect(pegs.b.light).toBeGreaterThan(1.2 * pegs.A.light);
  });
}
