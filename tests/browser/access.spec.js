import { languages } from '../../www/locales/languages.ts';
import { BY_HAND, CHOICE, expect, expectAccessible, LAST_PEG, test } from './support/game.js';

const focused = (game) => game.element.locator(':focus');

async function pressKeys(page, keys) {
  for (const key of keys.split(' ')) await page.keyboard.press(key);
}

test('the board is one tab stop, and arrows follow the screen', async ({ start, page }) => {
  const game = await start({ ...BY_HAND, position: CHOICE });
  await pressKeys(page, 'Tab');
  await expect(focused(game)).toHaveAttribute('data-hole', 'a2');
  await expect(focused(game)).toHaveCSS('outline-style', 'solid');
  await pressKeys(page, 'ArrowUp Enter ArrowRight ArrowRight ArrowRight Space');
  expect(await game.record()).toContain('a 13 m2xm5');
  await pressKeys(page, 'Tab');
  await expect(focused(game)).toHaveAttribute('data-action', 'throw');

  await page.setViewportSize({ width: 360, height: 640 });
  await expect(game.element.locator('.upright')).toBeVisible();
  await pressKeys(page, 'Shift+Tab ArrowUp ArrowLeft');
  await expect(focused(game)).toHaveAttribute('data-hole', 'b6');
});

test('a whole game can be played by keyboard', async ({ start, page }) => {
  const game = await start({
    opponent: '1',
    speed: 'instant',
    seed: '5',
    position: '...aa......./A..A....B..B./..b......... a -',
  });
  await pressKeys(page, 'Tab t');
  while (!(await game.element.locator('.finish').isVisible())) await pressKeys(page, 'n Enter');
  await expect(focused(game)).toHaveText(/wins?[.!]/);
  await expect(game.element.getByRole('log')).toContainText(/wins?[.!]/);
});

test('a dialog takes the focus, and gives it back', async ({ start, page }) => {
  const game = await start(BY_HAND);
  await game.action('menu').focus();
  await pressKeys(page, 'Enter');
  await expect(focused(game)).toHaveText('Menu');
  await pressKeys(page, 'Tab Tab Enter');
  await expect(focused(game)).toHaveText('New game');
  await pressKeys(page, 'Escape');
  await expect(focused(game)).toHaveAttribute('data-action', 'menu');
});

test('holes, events and the position are spoken', async ({ start, page }) => {
  const game = await start({ ...BY_HAND, opponent: '1', position: CHOICE });
  const log = game.element.getByRole('log');
  await expect(game.hole('m2')).toHaveAccessibleName(
    'm2, your peg, awake, can go to m3, m5 with a capture',
  );
  await expect(game.hole('b4')).toHaveAccessibleName('b4, the computer’s peg, asleep');
  await game.tap('m2 m5');
  await expect(log).toContainText('You moved from m2 to m5. The peg in m5 is captured.');
  await pressKeys(page, 'p');
  await expect(log).toContainText('You: 9 pegs. Awake: a2, m5, m9.');
  await game.tap('a4 a3');
  await expect(log).toContainText(/You woke the peg in a4.*Computer threw/);
});

/** Visits every screen of the element. */
async function tour(game, look) {
  const mainLine = (name) => game.element.locator(name).first().waitFor();
  await look();
  await game.press('menu');
  await mainLine('dialog');
  await look();
  for (const way of [
    ['new'],
    ['settings'],
    ['game'],
    ['game', 'share'],
    ['games', 'open'],
    ['game', 'resign'],
  ]) {
    await game.press(...way);
    await look();
    await game.press(...way.map(() => 'back'));
  }
  await game.press('learn');
  await mainLine('.lesson');
  await look();
  await game.press('menu', 'puzzles');
  await mainLine('[data-action="leave"]:not(dialog *)');
  await look();
  await game.press('leave');
  await game.tap('m1 m3');
  await look();
  for (const page of [['game', 'moves'], ['games']]) {
    await game.press('menu', ...page);
    await look();
    await game.press('close');
  }
  await game.press('review');
  await mainLine('.graph');
  await look();
}

const SIZES = [
  { width: 360, height: 640 },
  { width: 640, height: 400 },
  { width: 1280, height: 800 },
];

for (const [index, lang] of languages.entries()) {
  const theme = index % 2 ? 'dark' : 'light';
  test(`every screen passes axe and has its words (${lang}, ${theme})`, async ({ start, page }) => {
    test.slow();
    await page.setViewportSize(SIZES[index % SIZES.length]);
    await page.emulateMedia({ reducedMotion: 'reduce' });
    const game = await start({
      ...BY_HAND,
      opponent: '1',
      save: 'test',
      position: LAST_PEG,
      lang,
      theme,
    });
    await tour(game, async () => {
      await expectAccessible(page);
      // An unknown message shows as its key, and a missing value as its name in braces.
      await expect(game.element.locator('.frame')).not.toContainText(
        /\{\$|\b(menu|new|settings|games|review|lesson|puzzle|prompt)-[a-z]+/,
      );
    });
  });
}

test('forced colours leave the game playable', async ({ start, page }) => {
  await page.emulateMedia({ forcedColors: 'active' });
  const game = await start({ ...BY_HAND, position: CHOICE });
  await expect(game.hole('m2')).toHaveCSS('background-color', 'rgba(0, 0, 0, 0)');
  await expect(game.element.locator('canvas')).toHaveCSS('background-color', 'rgb(0, 0, 0)');
  await game.tap('m2 m5');
  expect(await game.record()).toContain('m2xm5');
  await expectAccessible(page);
});
