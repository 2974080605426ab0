// Under a browser's page translator, every text stays current and is translated.

import { BY_HAND, CHOICE, driveWhenReady, drive, expect, test } from './support/game.js';
import { tag, whenReady } from './support/site.js';
import { test as studioTest } from './support/studio.js';
import { translate } from './support/translator.js';

/** Sorted, since a translator may reorder a sentence. */
async function lettersIn(parts) {
  const text = (await parts.allTextContents()).join('');
  return [...text.replace(/[\s⟦⟧]/g, '')].sort().join('');
}

for (const way of ['fonts', 'in place', 'joined']) {
  test(`a game translated with nodes ${way} says what an untouched one does`, async ({
    embed,
    page,
  }) => {
    const attributes = { ...BY_HAND, lang: 'en', position: CHOICE };
    await embed(tag(attributes) + `<div translate="no">${tag(attributes)}</div>`);
    const games = (await page.locator('daldosa-game').all()).map(drive);
    for (const { element } of games) await whenReady(element);
    await page.evaluate(translate, way);
    const [translated, plain] = games.map(({ element }) => element.locator('.game, dialog'));
    const press = (name) => (game) => game.action(name).dispatchEvent('click');
    for (const step of [
      (game) => game.run((element) => element.play('m2xm5')),
      (game) => game.hole('a12').dispatchEvent('click'),
      (game) => game.run((element) => element.play('a4-a3')),
      press('throw'),
      ...['menu', 'settings'].map(press),
      (game) => game.set('lang', 'fr'),
      ...['close', 'menu', 'learn'].map(press),
      (game) => game.set('mode', 'analyse'),
      (game) => game.set('mode', 'replay'),
    ]) {
      for (const game of games) await step(game);
      await expect(async () => {
        const [shown, meant] = await Promise.all([translated, plain].map(lettersIn));
        expect(shown).toBe(meant);
        expect(await games[0].status.first().textContent()).toContain('⟦');
      }).toPass({ intervals: [30], timeout: 15_000 });
    }
  });
}

test('a translation stays where the text has not changed', async ({ page, start }) => {
  const game = await start({ ...BY_HAND, lang: 'en', position: CHOICE });
  await page.evaluate(translate, 'fonts');
  const stays = await game.run((element) => {
    const name = element.shadowRoot.querySelector('.plate.a bdi font');
    element.play('m2xm5');
    return name.isConnected && name.parentNode.textContent;
  });
  expect(stays).toMatch(/^⟦\w+⟧$/);
});

test('the game page keeps its links when a translator changes its language', async ({ page }) => {
  await page.goto('index.html?lang=nb');
  const game = await driveWhenReady(page);
  await page.evaluate(translate, 'fonts');
  await game.set('theme', 'dark');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await expect(page.getByRole('navigation')).toHaveAttribute('lang', 'nb');
  await expect(page.locator('footer p:visible')).toHaveAttribute('lang', 'nb');
});

studioTest('the editors’ page follows each choice', async ({ page, studio }) => {
  const kinds = (await studio.form.locator('[name=kind]').all()).slice(0, 3);
  const heading = studio.form.locator('#bench');
  const headings = [];
  for (const kind of kinds) {
    await kind.check();
    headings.push(await heading.textContent());
  }
  await page.evaluate(translate, 'fonts');
  for (const [index, kind] of kinds.entries()) {
    await kind.check();
    await expect(heading).toHaveText(`⟦${headings[index]}⟧`);
  }
});
