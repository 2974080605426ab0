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
