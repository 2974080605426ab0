import { examples, principles } from '../../scripts/pages/reading/principles.ts';
import { drive, expect, test } from './support/game.js';
import { watchComplaints, whenReady } from './support/site.js';

test('every exercise on "How to win" can be solved by tapping', async ({ page }) => {
  const complaints = await watchComplaints(page);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('en/how-to-win.html');
  expect(await page.locator('main').innerText()).not.toMatch(/\b[abm]\d/);
  for (const name of principles) {
    const game = drive(page.locator(`#${name} daldosa-game`));
    await whenReady(game.element);
    await game.tap(examples[name].exercise.best.replace(/[-x]/g, ' '));
    await expect(game.status).toContainText(await game.element.getAttribute('explanation'));
  }
  expect(complaints).toEqual([]);
});

test('the last lesson ends with a link to the page', async ({ page, start }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const game = await start({ mode: 'learn', lang: 'fr', speed: 'instant' });
  const link = game.element.getByRole('link', { name: 'Comment gagner' });
  for (let lesson = 1; lesson < 7; lesson++) await game.press('next');
  await expect(link).toBeHidden();
  await game.tap('m13 b11 b11 b9 b9 b7 b7 b5');
  await expect(link).toHaveAttribute('href', /\/fr\/how-to-win.html$/);
});
