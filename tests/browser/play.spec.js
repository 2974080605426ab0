import { act } from '../../scripts/bench/player.ts';
import { BY_HAND, CHOICE, expect, LAST_PEG, START, test } from './support/game.js';

const centre = async (locator) => {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
};
const picture = (game) => game.element.locator('canvas').evaluate((canvas) => canvas.toDataURL());
/** From here on, time in the page passes only by `page.clock.runFor`. */
const stopClock = (page) => page.clock.pauseAt(Date.now() + 60_000);

test('a whole game against the computer is played by clicks', async ({ start, events }) => {
  test.slow();
  const game = await start({ ...BY_HAND, opponent: '5' });
  while (await act(game.element));
  const [, winner] = (await game.position()).split(' ');
  await expect(game.status).toContainText(winner === 'a' ? 'You win' : 'The computer wins');
  expect(events.filter(({ type }) => type !== 'change')).toMatchObject([{ type: 'end', winner }]);
  await game.press('rematch');
  expect(await game.position()).toMatch(/^a{12}\/\.{13}\/b{12}/);
});

test('an illegal tap gets a reason, and a legal one moves', async ({ start }) => {
  const game = await start({ ...BY_HAND, position: CHOICE });
  await game.tap('a5');
  await expect(game.status).toContainText('Only the sleeper nearest the stern');
  await game.tap('m2 m5');
  expect(await game.position()).toBe('.A.aaa.a.Baa/....A...A..../.B.bbbbb.b.. a 1');
  await game.press('undo');
  expect(await game.position()).toBe(CHOICE);
});

test('a tap on the head of a tall peg chooses it', async ({ start, page }) => {
  const game = await start({ ...BY_HAND, position: CHOICE, style: 'width: 360px' });
  const [[x, foot], [, next]] = [await centre(game.hole('m9')), await centre(game.hole('m10'))];
  await page.mouse.click(x, foot + (next - foot) * 0.65);
  await expect(game.hole('m9')).toHaveAttribute('aria-pressed', 'true');
});

test('a mouse can drag a peg, also under a transform', async ({ start, page }) => {
  const game = await start({
    ...BY_HAND,
    position: CHOICE,
    style: 'transform: scale(.7) rotate(12deg)',
  });
  await page.mouse.move(...(await centre(game.hole('m2'))));
  await page.mouse.down();
  await page.mouse.move(...(await centre(game.hole('m5'))), { steps: 4 });
  await page.mouse.up();
  expect(await game.record()).toContain('a 13 m2xm5');
  await game.tap('m9 m10');
  expect(await game.record()).toContain('a 13 m2xm5 m9-m10');
});

test('after the first tap, play runs by itself up to a real choice', async ({ start, page }) => {
  await stopClock(page);
  const game = await start({ opponent: '1', speed: 'fast', seed: '2', position: START });
  await page.clock.runFor(10_000);
  expect(await game.position()).toBe(START);
  await page.clock.resume();
  await game.press('throw');
  await expect(game.status).toContainText('Choose a marked peg', { timeout: 60_000 });
  await expect(game.action('undo')).toBeDisabled();
});

test('taps in mid-animation count, and leave the right picture', async ({ start, page }) => {
  await stopClock(page);
  const pictures = [];
  for (const speed of ['instant', 'slow']) {
    const game = await start({ ...BY_HAND, speed, position: CHOICE });
    await game.tap('m2 m5');
    await page.clock.runFor(200);
    await game.tap('a4 a3');
    expect(await game.record()).toContain('a 13 m2xm5 a4-a3');
    await page.clock.runFor(speed === 'slow' ? 2500 : 200);
    pictures.push(await picture(game));
  }
  expect(pictures[1] === pictures[0]).toBe(true);
});

for (const reducedMotion of ['no-preference', 'reduce']) {
  test(`frames are asked for only while something moves (${reducedMotion})`, async ({
    start,
    page,
  }) => {
    await page.emulateMedia({ reducedMotion });
    await stopClock(page);
    const game = await start({ ...BY_HAND, speed: 'normal', position: CHOICE });
    await game.run((element) => {
      const request = requestAnimationFrame;
      window.requested = [];
      window.requestAnimationFrame = (draw) => (window.requested.push(draw), request(draw));
      element.play('m2xm5');
    });
    const countFor = async (time) => {
      await page.clock.runFor(time);
      return page.evaluate(() => window.requested.splice(0).length);
    };
    const [moving, idle] = [await countFor(2500), await countFor(500)];
    expect([moving > 2, idle]).toEqual([reducedMotion !== 'reduce', 0]);
  });
}

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, deviceScaleFactor: 3, hasTouch: true });

  test('the boat stands upright, sharp and whole, and follows a turn of the phone', async ({
    page,
    host,
  }) => {
    await page.goto((await host()).url);
    const offset = async () => {
      const [[x1, y1], [x2, y2]] = await Promise.all(
        ['m1', 'm2'].map((name) => centre(page.locator(`[data-hole="${name}"]`))),
      );
      return [Math.round(x2 - x1), y1 - y2];
    };
    const [across, up] = await offset();
    expect([across, up >= 34]).toEqual([0, true]);
    await expect(page.locator('[role="status"]')).toBeInViewport({ ratio: 1 });
    await expect(page.locator('[data-action="throw"]')).toBeInViewport({ ratio: 1 });
    expect(await page.locator('canvas').evaluate((canvas) => canvas.width)).toBe(1080);
    await page.setViewportSize({ width: 640, height: 360 });
    await expect.poll(async () => (await offset())[0]).toBeGreaterThan(30);
  });
});

test('the menu sets up two named players on the Danish board, and one resigns', async ({
  start,
}) => {
  const game = await start({ ...BY_HAND, opponent: '1' });
  await game.press('menu', 'new');
  await game.element.getByLabel('Two players').check();
  await game.element.getByLabel('Name for Red').fill('<b>Åse</b>');
  await game.element.getByLabel('Danish board').check();
  await game.press('start');
  expect(await game.position()).toMatch(/^a{16}\//);
  await expect(game.element.locator('.plate.a')).toContainText('<b>Åse</b>');
  await game.press('throw', 'menu', 'game', 'moves');
  await expect(game.element.locator('tbody tr')).toHaveCount(1);
  await game.press('back', 'resign', 'confirm');
  await expect(game.status).toContainText('resigned');
});

test('a win offers the next level', async ({ start }) => {
  const game = await start({ ...BY_HAND, opponent: '2', position: LAST_PEG });
  await game.tap('m1 m3');
  await game.press('next-level');
  await expect(game.element.locator('.plate.b')).toContainText('Level 3');
});

test('the computer can finish the hunt for the last peg', async ({ start, events }) => {
  const game = await start({
    ...BY_HAND,
    opponent: '1',
    position: '............/A..A....B..../............ a -',
  });
  await game.press('throw', 'finish');
  await expect
    .poll(() => events.some(({ type }) => type === 'end'), { timeout: 60_000 })
    .toBe(true);
});

test('sound plays only once it is switched on', async ({ start, page }) => {
  const game = await start({ ...BY_HAND, speed: 'fast', position: CHOICE });
  await page.evaluate(() => {
    window.sounds = 0;
    AudioBufferSourceNode.prototype.start = () => window.sounds++;
  });
  await game.tap('m2 m5');
  await game.press('menu', 'settings');
  await game.element.getByLabel('Sound').check();
  expect(await page.evaluate(() => window.sounds)).toBe(0);
  await game.press('close');
  await game.tap('a4 a3');
  await expect.poll(() => page.evaluate(() => window.sounds)).toBeGreaterThan(0);
});
