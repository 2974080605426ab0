import { BY_HAND, CHOICE, expect, test } from './support/game.js';

/** The computer, side b, has a real choice to make. */
const THINKING = { ...BY_HAND, opponent: '5', position: CHOICE.replace(' a ', ' b ') };
const expectReply = (game) => expect.poll(game.record).toMatch(/^b 13 \S+ \S+/m);

test('the computer thinks in a worker, which stops when the element is removed', async ({
  start,
  page,
}) => {
  const game = await start(THINKING);
  await game.press('throw');
  await expectReply(game);
  expect(page.workers()).toHaveLength(1);
  await game.run((element) => element.remove());
  await expect.poll(() => page.workers()).toEqual([]);
});

test('a refused worker falls back to the main thread', async ({ start, page }) => {
  await page.addInitScript(() => {
    window.Worker = function () {
      throw new DOMException('refused', 'SecurityError');
    };
  });
  const game = await start(THINKING);
  await game.press('throw');
  await expectReply(game);
});

for (const files of ['player_bg-*', 'worker-*', 'duel.net-*']) {
  test(`when ${files} fails to load, the game says so and can try again`, async ({
    start,
    page,
  }) => {
    await page.route(`**/${files}`, (route) => route.abort());
    const game = await start(THINKING);
    await game.press('throw');
    await expect(game.element.getByRole('alert')).toContainText('could not be loaded');
    await page.unrouteAll();
    await game.press('retry');
    await expectReply(game);
  });
}

test('a reply for an abandoned game is dropped', async ({ start, page }) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route('**/player_bg-*', (route) => held.then(() => route.continue()));
  const game = await start(THINKING);
  await game.press('throw');
  await game.run((element, position) => (element.position = position), CHOICE);
  release();
  await game.press('hint');
  await expect(game.element.getByRole('log')).toContainText('An arrow from');
  expect(await game.position()).toBe(CHOICE);
});

test('each level and board fetches only what it needs', async ({ page, start }) => {
  const fetched = [];
  page.on('request', (request) =>
    fetched.push(/[\w.-]+(?=-\w+\.bin$)|coach_bg/.exec(request.url())?.[0]),
  );
  const game = await start({ ...THINKING, opponent: '3' });
  const neededBy = async (attributes) => {
    for (const pair of Object.entries(attributes)) await game.set(...pair);
    await game.run((element) => element.newGame());
    await expectReply(game);
    return fetched.splice(0).filter(Boolean).sort();
  };
  expect(await neededBy({})).toEqual(['daldosa-small.net']);
  expect(await neededBy({ position: `${THINKING.position} short`, opponent: '5' })).toEqual([
    'daldosa.net',
  ]);
  expect(await neededBy({ position: THINKING.position })).toEqual(['daldosa.endings', 'duel.net']);
});
