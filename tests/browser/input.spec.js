// Keys away from the board, drags that are called off, and double taps.

import { BY_HAND, CHOICE, expect, START, test } from './support/game.js';

const LINKS = { before: '<a href="#before">Before</a>', after: '<a href="#after">After</a>' };

async function centre(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

for (const path of [['menu'], ['menu', 'new'], ['menu', 'settings']]) {
  test(`Tab goes round the dialog of ${path.at(-1)}, both ways`, async ({ start, page }) => {
    const game = await start(BY_HAND, LINKS);
    await game.press(...path);
    const focused = game.element.locator('dialog :focus');
    await expect(focused).toHaveCount(1);
    for (const key of ['Shift+Tab', 'Tab']) {
      let rounds = 0;
      for (let presses = 0; rounds < 2; presses++) {
        expect(presses).toBeLessThan(80);
        await page.keyboard.press(key);
        expect(await focused.count()).toBe(1);
        if ((await focused.getAttribute('data-action')) === 'close') rounds++;
      }
    }
    await page.keyboard.press('Escape');
    await expect(game.element.getByRole('dialog')).toBeHidden();
  });
}

test('Tab reaches the retry of what a dialog could not load', async ({ start, page }) => {
  const game = await start(BY_HAND, LINKS);
  await page.route('**/lessons-*', (route) => route.abort());
  await game.press('menu', 'learn');
  await expect(game.action('retry')).toBeVisible();
  await game.element.locator('dialog :is(a, button)').last().press('Tab');
  await expect(game.action('retry')).toBeFocused();
});

test('a click takes the focus from a dialog only on the page around', async ({ start, page }) => {
  const game = await start(BY_HAND, { before: '<input aria-label="Search">' });
  const dialog = game.element.getByRole('dialog');
  await game.press('menu');
  await expect(dialog).toBeVisible();
  await page.getByLabel('Search').click();
  await page.keyboard.type('ntp');
  await expect(page.getByLabel('Search')).toHaveValue('ntp');
  await dialog.click({ position: { x: 6, y: 70 } });
  await page.keyboard.press('Escape');
  await expect(dialog).toBeHidden();
});

test('N, T and P work from any control, but not in a dialog', async ({ start, page }) => {
  const game = await start({ ...BY_HAND, position: CHOICE });
  await game.action('menu').press('p');
  await expect(game.element.getByRole('log')).toContainText('Awake: a2, m2, m9.');
  await game.action('undo').press('n');
  await expect(game.hole('a2')).toBeFocused();

  await game.set('position', START);
  const record = await game.record();
  await game.press('menu');
  await expect(game.element.getByRole('dialog')).toBeVisible();
  await page.keyboard.press('t');
  await page.keyboard.press('Escape');
  expect(await game.record()).toBe(record);
  await page.keyboard.press('t');
  expect(await game.record()).toMatch(/^a \d\d/m);
});

const CALLS_OFF = {
  Escape: (page) => page.keyboard.press('Escape'),
  'a right click': async ({ mouse }) => {
    await mouse.down({ button: 'right' });
    await mouse.up({ button: 'right' });
  },
};

for (const [way, callOff] of Object.entries(CALLS_OFF)) {
  for (const mode of ['play', 'analyse']) {
    test(`${way} calls off a drag (${mode})`, async ({ start, page }) => {
      const game = await start({ ...BY_HAND, mode, position: CHOICE });
      if (mode === 'analyse') await game.press('tool-a');
      await page.evaluate(() => {
        window.menus = 0;
        addEventListener('contextmenu', (event) => (window.menus += !event.defaultPrevented));
      });
      await game.hole('m2').hover();
      await page.mouse.down();
      await page.mouse.move(...(await centre(game.hole('m5'))), { steps: 4 });
      await callOff(page);
      await page.mouse.up();
      expect(await game.position()).toBe(CHOICE);
      await expect(game.element.locator('[data-hole][aria-pressed="true"]')).toHaveCount(0);
      expect(await page.evaluate(() => window.menus)).toBe(0);

      await game.hole('m2').click({ button: 'right' });
      expect(await page.evaluate(() => window.menus)).toBe(1);
      await game.hole('m2').dragTo(game.hole('m5'));
      expect(await game.position()).not.toBe(CHOICE);
    });
  }
}

test('a double tap on "Finish it for me" does not take the game back', async ({ start }) => {
  const position = '............/A..A....B..../............ a -';
  const game = await start({ ...BY_HAND, position });
  await game.press('throw');
  await expect(game.action('finish')).toHaveText('Finish it for me');
  // The hunt must not end before the button is read.
  await game.set('speed', 'slow');
  await game.action('finish').dblclick();
  await expect(game.action('finish')).toHaveText('Let me play');
});
