import { CHOICE, expect, expectAccessible, START, test } from './support/game.js';

/** Several plays are within two points of each other. */
const CLOSE = '....aaaaaaaa/.A.A...A....A/bbbbbbbbbbbb a 23';

const centre = async (locator) => {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
};

test.describe('the analysis board', () => {
  test('ranks every play, steps on for both sides and leads to a game', async ({ page, start }) => {
    const game = await start({ mode: 'analyse', position: CHOICE, speed: 'instant' });
    const rows = game.element.locator('.outcome li');
    await expect(rows.first()).toContainText(/m2xm5.*6\d\.\d%.*It takes a woken peg/s);
    await expect(rows.last()).toContainText('points worse');
    await expectAccessible(page);
    expect(await game.position()).toBe(CHOICE);

    await game.press('step');
    await expect(game.status).toContainText('White to play');
    await game.element.getByLabel('Dice').selectOption('II + IIII');
    await expect(rows.first()).toContainText('m1xm5');
    await game.press('undo', 'undo');
    expect(await game.position()).toBe(CHOICE);
    await game.press('play-on', 'start');
    await expect(game.element).toHaveAttribute('mode', 'play');
    await expect(game.element.locator('.plate.b')).toContainText('Deckhand');
  });

  test('rolls a close choice out, and can be stopped', async ({ page, start }) => {
    const game = await start({ mode: 'analyse', position: CLOSE });
    await game.press('rollout');
    await expect(game.element.locator('.rolled').nth(1)).toContainText(/Played out: .*% \(.* ± /);
    await game.press('rollout');
    await expect(game.action('rollout')).toHaveText('Go on');
    await expect(game.element.getByRole('progressbar')).toHaveCount(0);
    await expectAccessible(page);
    await game.press('rollout');
    await expect(game.element.locator('.rollout')).toContainText('2,048 games each', {
      timeout: 90_000,
    });
    await game.set('position', CHOICE);
    await expect(game.element.locator('.outcome li').first()).toContainText('m2xm5');
    await expect(game.action('rollout')).toHaveCount(0);
  });

  test('is set up by mouse, keys and pasting, and says what is wrong', async ({ page, start }) => {
    const game = await start({ mode: 'analyse' });
    await game.tap('m4');
    await expect(game.status).toContainText('Red has too many pegs');
    await expect(game.element.locator('.culprit')).toHaveCount(1);
    await game.hole('a1').focus();
    await page.keyboard.press('Delete');
    await game.hole('b1').dragTo(game.hole('m2'));
    await game.press('tool-b');
    await game.hole('m5').focus();
    await page.keyboard.press('ArrowRight');
    await page.keyboard.press('Enter');
    await page.keyboard.press('Control+z');
    expect(await game.position()).toBe('.aaaaaaaaaaa/.B.A........./.bbbbbbbbbbb a -');
    await expectAccessible(page);

    const field = game.element.getByLabel('Paste a link');
    await field.fill('nonsense');
    await field.press('Enter');
    await expect(game.status).toContainText('There is no game in this text');
    await field.fill(CHOICE);
    await field.press('Enter');
    expect(await game.position()).toBe(CHOICE);
  });

  test.describe('on a phone', () => {
    test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

    test('takes a finger’s drag, and opens from the menu', async ({ page, start }) => {
      const game = await start({ position: START });
      await game.press('menu', 'game', 'analyse');
      await expect(game.action('tool-a')).toHaveAttribute('aria-pressed', 'true');
      const touch = await page.context().newCDPSession(page);
      const send = (type, ...touchPoints) =>
        touch.send('Input.dispatchTouchEvent', { type, touchPoints });
      await game.hole('a1').scrollIntoViewIfNeeded();
      await send('touchStart', await centre(game.hole('a1')));
      for (const hole of ['m2', 'm5']) await send('touchMove', await centre(game.hole(hole)));
      await send('touchEnd');
      await expect.poll(game.position).toBe('.aaaaaaaaaaa/....A......../bbbbbbbbbbbb a -');
      await game.press('leave');
      expect(await game.position()).toBe(START);
    });
  });
});

test.describe('an exercise', () => {
  const task = { mode: 'exercise', position: CHOICE, speed: 'instant' };

  test('gives a verdict, a retry and the solution', async ({ events, page, start }) => {
    const words = { question: '<b>What now?</b>', explanation: 'It runs.' };
    const game = await start({ ...task, ...words, answer: 'm9-m12 a4-a3' });
    await expect(game.status).toContainText('<b>What now?</b>');
    await expect(game.status).not.toContainText('capture');
    await expect(game.action('hint')).toHaveCount(0);
    await expectAccessible(page);
    await game.tap('m2 m5 a4 a3');
    await expect(game.status).toContainText('Not quite');
    await game.press('show');
    expect(await game.position()).toBe(CHOICE);
    await game.tap('a4 a3 m9 m12');
    await expect(game.status).toContainText('Right! It runs.');
    const verdicts = () => events.filter(({ type }) => type === 'answer').map((it) => it.correct);
    await expect.poll(verdicts).toEqual([false, true]);
  });

  test('is judged by the engine where it has no answer', async ({ start }) => {
    const game = await start(task);
    const judged = (moves) =>
      game.run((element, played) => {
        element.newGame();
        return new Promise((resolve) => {
          element.addEventListener('daldosa-answer', ({ detail }) => resolve(detail.correct));
          for (const move of played) element.play(move);
        });
      }, moves);
    expect(await judged(['m9-m10', 'm2xm5'])).toBe(false);
    expect(await judged(['m2xm5', 'a4-a3'])).toBe(true);
  });
});

test('a figure tells its marks and arrows, and gives a picture', async ({ start }) => {
  const game = await start({ mode: 'diagram', position: CHOICE, marks: 'm5', arrows: 'm2-m5' });
  const told = 'Marked: m5. An arrow from m2 to m5.';
  expect(await game.element.getByRole('img').getAttribute('aria-label')).toContain(told);
  const pictures = await game.run(async (element) => {
    const svg = await element.picture('image/svg+xml');
    const parsed = new DOMParser().parseFromString(await svg.text(), svg.type);
    const png = await createImageBitmap(await element.picture('image/png'));
    const pen = new OffscreenCanvas(png.width, png.height).getContext('2d');
    pen.drawImage(png, 0, 0);
    const at = (x, y) => [...pen.getImageData(png.width * x, png.height * y, 1, 1).data];
    const refusal = await element.picture('image/gif').catch((why) => why.message);
    const title = parsed.querySelector('title').textContent;
    return { title, width: png.width, sea: at(0, 0), deck: at(0.12, 0.36), refusal };
  });
  expect(pictures.title).toContain(told);
  expect(pictures.width).toBeGreaterThanOrEqual(2400);
  expect(pictures.sea[2]).toBeGreaterThan(pictures.sea[0]);
  expect(pictures.deck[0]).toBeGreaterThan(pictures.deck[2]);
  expect(pictures.refusal).toContain('image/gif');
});
