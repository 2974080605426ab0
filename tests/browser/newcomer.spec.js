import { BY_HAND, driveWhenReady, expect, LAST_PEG, START, test } from './support/game.js';

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };
const waiting = (game) => game.element.locator('[data-waiting]');
const centre = async (locator) => {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
};

test('the first screen has the goal, one thing to do, and the lessons on offer', async ({
  page,
}) => {
  await page.goto('');
  const game = await driveWhenReady(page);
  await expect(game.status).toHaveText('Capture all the enemy’s pegs to win. Tap the dice.');
  await expect(game.action('throw')).toHaveText(/Throw|Start/);
  await game.press('lessons');
  await expect(game.status).toContainText('1/7');
});

test('a guided player wakes their own peg, and a rule stays until they act', async ({
  start,
  page,
}) => {
  const position = START.replace('-', '13');
  const game = await start({ auto: 'guided', speed: 'instant', seed: '1', position });
  await game.tap('a1');
  await page.waitForTimeout(300);
  expect(await game.position()).toBe(position);
  await expect(game.status).toContainText('An X counts as 1, and wakes a peg');
  await game.tap('m1');
  await expect(game.status).toContainText('broad, bright face');
});

test('the status and the counts wait for the peg', async ({ start }) => {
  const game = await start({ ...BY_HAND, speed: 'slow', position: LAST_PEG });
  const told = (element) => element.shadowRoot.querySelector('.game').innerText;
  const early = await game.run((element) => {
    element.play('m1xm3');
    return element.shadowRoot.querySelector('.game').innerText;
  });
  expect(early).toMatch(/White\s+1 peg[^]*Red to play/);
  await expect.poll(() => game.run(told)).toMatch(/White\s+0 pegs[^]*Red wins/);
});

for (const [input, skip] of Object.entries({
  tap: (game) => game.element.locator('canvas').click({ position: { x: 3, y: 200 } }),
  key: (_, page) => page.keyboard.press('x'),
})) {
  test(`a ${input} skips a wait, which a screen reader is told of once`, async ({
    start,
    page,
  }) => {
    const game = await start({ opponent: '2', speed: 'slow', seed: '9' });
    await game.press('throw');
    await skip(game, page);
    await expect(waiting(game)).toHaveCount(0, { timeout: 5000 });
    await expect(game.action('hint')).toBeEnabled();
    await expect(game.action('undo')).toBeDisabled();
    await expect(game.status).toHaveAttribute('aria-live', 'off');
    const spoken = await game.element.getByRole('log').locator('p').allTextContents();
    expect(spoken).toEqual([expect.stringMatching(/throws went by.*Your turn/)]);
    expect(spoken[0].split(/\s+/).length).toBeLessThan(80);
  });
}

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a double tap does not hit what takes the first one’s place', async ({ start, page }) => {
    const game = await start({ mode: 'learn', speed: 'instant' });
    const doubleTap = async (action) => {
      const place = await centre(game.action(action));
      await page.waitForTimeout(450);
      for (let tap = 0; tap < 2; tap++) await page.touchscreen.tap(...place);
    };
    await game.press('next', 'next');
    await expect.poll(() => game.run((element) => element.moves)).toContain('m2-m4');
    await game.tap('m2 m4 m7 m10');
    await doubleTap('show');
    await expect(game.status).toContainText('3/7');
    await game.tap('m7 m9 m2 m5');
    await doubleTap('next');
    await expect(game.status).toContainText('4/7');
    await game.press('menu');
    await doubleTap('settings');
    await expect(game.element.getByRole('checkbox', { checked: true })).toHaveCount(2);
    await expect(game.element.getByLabel('Instant')).toBeChecked();
  });

  test('the offer to finish covers no hole, and a long comment moves nothing', async ({
    start,
  }) => {
    const game = await start({
      ...BY_HAND,
      position: '............/A..A....B..../............ a -',
    });
    await game.press('throw');
    const sea = await game.element.locator('canvas').boundingBox();
    expect((await game.action('finish').boundingBox()).y).toBeGreaterThan(sea.y + sea.height);

    await game.run((element) => {
      element.setAttribute('mode', 'replay');
      element.record = `a 23 -\nb 23 - # First ${'and so on '.repeat(200)}`;
    });
    await game.press('forward');
    const boxes = () => Promise.all([game.action('back'), game.hole('m1')].map(centre));
    const before = await boxes();
    await game.action('first').press('ArrowRight');
    await expect(game.status).toContainText('First and so on');
    expect(await boxes()).toEqual(before);
    const [lead, status] = await Promise.all(
      [game.status.locator('b'), game.status].map((it) => it.boundingBox()),
    );
    expect(lead.y).toBeGreaterThanOrEqual(status.y - 2);
  });

  test('Back closes what is open on the game page, and then leaves it', async ({ page }) => {
    await page.goto('en/rules.html');
    await page.goto('');
    const game = await driveWhenReady(page);
    await game.press('menu', 'puzzles', 'menu');
    await expect(game.element.getByRole('dialog')).toBeVisible();
    await page.goBack();
    await expect(game.element.getByRole('dialog')).toHaveCount(0);
    await page.goBack();
    await expect(game.status).toContainText('Capture all');
    await game.press('menu', 'close');
    await page.goBack();
    await expect(page).toHaveURL(/rules.html$/);
  });
});

test('a small result card keeps its close button, and the focus stays in sight', async ({
  start,
  page,
}) => {
  const style = 'width: 568px; height: 228px';
  const game = await start({ ...BY_HAND, opponent: '1', position: LAST_PEG, lang: 'fr', style });
  await game.hole('m1').focus();
  for (const key of ['ArrowRight', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  await expect(game.element.locator('h2:focus')).toHaveCSS('outline-style', 'solid');
  await expect(game.action('close')).toBeInViewport({ ratio: 1 });
  await page.keyboard.press('Shift+Tab');
  await expect(game.element.locator(':focus')).toHaveAttribute('data-action', 'menu');
  await page.keyboard.press('Escape');
  await expect(game.element.locator('.finish')).toHaveCount(0);
});

test('Enter starts a game from the form, and the menu lists the keys', async ({ start }) => {
  const game = await start(BY_HAND);
  await game.press('menu', 'settings', 'keys');
  await expect(game.element.getByRole('row', { name: /Esc/ })).toBeVisible();
  await game.press('back', 'back', 'new');
  await game.element.getByLabel('Name for Red').fill('Åse');
  await game.element.getByLabel('Name for Red').press('Enter');
  await expect(game.element.locator('.plate.a')).toContainText('Åse');
});
