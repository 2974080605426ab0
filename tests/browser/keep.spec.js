import { readFileSync } from 'node:fs';
import { BY_HAND, CHOICE, driveWhenReady, expect, LAST_PEG, START, test } from './support/game.js';

const KEPT = { ...BY_HAND, save: 'test', position: CHOICE };
const MID_THROW = '.A.aaa.a.Baa/....A...A..../.B.bbbbb.b.. a 1';
const fixture = (name) => new URL(`../data/${name}`, import.meta.url);
const stored = (page) => page.evaluate(() => Object.values(localStorage));

async function reload(page) {
  await page.reload();
  return driveWhenReady(page);
}

test('a reload restores the board, the dice, undo and the settings', async ({ start, page }) => {
  let game = await start(KEPT);
  await game.tap('m2 m5');
  await game.press('menu', 'settings');
  await game.element.getByLabel('Dansk').check();
  game = await reload(page);
  expect(await game.position()).toBe(MID_THROW);
  await expect(game.status).toContainText('Rød har turen');
  await game.press('undo');
  expect(await game.position()).toBe(CHOICE);
});

test('storage as version 1 wrote it still opens', async ({ start, page }) => {
  const entries = JSON.parse(readFileSync(fixture('version-1/storage.json'), 'utf8'));
  await page.addInitScript(
    (all) => Object.entries(all).forEach((entry) => localStorage.setItem(...entry)),
    entries,
  );
  const game = await start({ save: 'test' });
  expect(await game.position()).toBe(MID_THROW);
  await expect(game.status).toContainText('Rød har turen');
});

test('finished games and the score are kept, with help marked, and can be cleared', async ({
  start,
  page,
}) => {
  const game = await start({ ...KEPT, opponent: '2', position: LAST_PEG });
  await game.tap('m1 m3');
  await game.press('rematch');
  await game.tap('m1 m5');
  await game.press('undo');
  await game.tap('m1 m3');
  await expect(game.element.locator('.finish')).toContainText('with help');
  await game.press('menu', 'games');
  await expect(game.element.getByRole('row', { name: /Rower/ }).getByRole('cell')).toHaveText([
    '1',
    '1',
    '0',
  ]);
  await expect(game.element.getByRole('listitem')).toHaveCount(2);
  await game.press('clear', 'confirm');
  expect(await stored(page)).toEqual([]);
});

for (const [trouble, block] of Object.entries({
  blocked: () =>
    Object.defineProperty(window, 'localStorage', { get: () => JSON.parse('refused') }),
  full: () => (Storage.prototype.setItem = () => JSON.parse('no room')),
})) {
  test(`play goes on when storage is ${trouble}`, async ({ start, page }) => {
    await page.addInitScript(block);
    const game = await start(KEPT);
    await game.tap('m2 m5');
    expect(await game.position()).toBe(MID_THROW);
    await expect(game.element.getByRole('alert')).toContainText('won’t store the game');
  });
}

for (const [told, from, to] of [
  ['damaged', '"save":"', '"save":"?'],
  ['damaged', '{', '<'],
  ['newer version', '"version":1', '"version":2'],
  ['newer version', '"save":"v1', '"save":"v2'],
]) {
  test(`a save with ${to} is set aside, and the player is told`, async ({ start, page }) => {
    let game = await start(KEPT);
    await game.tap('m2 m5');
    const spoiled = await page.evaluate(
      (change) =>
        Object.entries(localStorage).flatMap(([key, text]) =>
          text.includes(change[0]) ? (localStorage[key] = text.replace(...change)) : [],
        ),
      [from, to],
    );
    game = await reload(page);
    await expect(game.element.getByRole('alert')).toContainText(told);
    await game.tap('m9 m10');
    expect(await stored(page)).toEqual(expect.arrayContaining(spoiled));
  });
}

test('two tabs keep their own games', async ({ start, page, context }) => {
  const first = await start(KEPT);
  await first.tap('m2 m5');
  const tab = await context.newPage();
  await tab.goto(page.url());
  const second = await driveWhenReady(tab);
  await second.tap('a4 a3');
  await first.tap('m9 m10');
  expect(await (await reload(tab)).record()).toContain('m2xm5 a4-a3');
  expect(await (await reload(page)).record()).toContain('m2xm5 m9-m10');
});

test('a link shows its game, and leaves the one in progress alone', async ({ page, host }) => {
  await page.goto((await host()).url);
  let game = await driveWhenReady(page);
  await game.run((element) => (element.record = 'A: Åse\na 23 -\nb 13 b1-m1 m1-m4'));
  await game.press('menu', 'game', 'share');
  const shared = await game.position();
  const link = await game.element.locator('#game-link').inputValue();
  await game.run((element, position) => (element.position = position), CHOICE);

  await page.goto('about:blank');
  await page.goto(link);
  game = await driveWhenReady(page);
  await expect.poll(game.position).toBe(shared);
  await game.press('leave');
  expect(await game.position()).toBe(CHOICE);
  await page.goto(link.slice(0, -3));
  await expect(game.element.getByRole('alert')).toContainText('damaged or cut short');
  expect(await (await reload(page)).position()).toBe(CHOICE);
});

test('a record can be downloaded, pasted and opened from a file', async ({ start, page }) => {
  const game = await start({ ...BY_HAND, position: START });
  await game.press('menu', 'open');
  await game.element.getByRole('textbox').fill('a 23 -\nb 15 b1-m1');
  await game.press('open-text');
  await expect(game.element.getByRole('alert')).toHaveText('Line 2: No die shows 5.');
  expect(await game.position()).toBe(START);

  await game.element
    .locator('[type="file"]')
    .setInputFiles(fixture('records/latin-1.txt').pathname);
  await expect.poll(game.position).toBe('.....aaa.aa./.....A...A.../A........... a -');
  await game.press('menu', 'game', 'share');
  const [download] = await Promise.all([page.waitForEvent('download'), game.press('download')]);
  expect(readFileSync(await download.path(), 'utf8')).toContain('B: Bjørn');
});

test('a friend plays on in the game’s own seats, after a reload too, or picks others', async ({
  page,
  host,
}) => {
  await page.goto((await host()).url);
  let game = await driveWhenReady(page);
  await game.run((element) => element.openLink('A: Åse\nB: Bjørn\na 13 a1-m1 m1-m4'));
  game = await reload(page);
  await game.press('players');
  await expect(game.element.getByLabel('Name for White')).toHaveValue('Bjørn');
  await game.press('back', 'play-on');
  await expect(game.element.locator('.plate b')).toHaveText(['Åse', 'Bjørn']);
  await game.press('menu', 'game', 'resign');
  await game.element.getByRole('button', { name: 'Åse resigns' }).click();
  await expect(game.status).toContainText('Bjørn wins');
});

test('a name that is typed before the side is chosen stays the player’s', async ({ start }) => {
  const game = await start({ ...BY_HAND, opponent: '1' });
  await game.press('menu', 'new');
  await game.element.getByLabel('Your name').pressSequentially('Kari N');
  await game.element.getByLabel('White').check();
  await game.press('start');
  await expect(game.element.locator('.plate b')).toHaveText(['Deckhand', 'Kari N']);
});

test('opening the menu starts and stores nothing', async ({ start, page }) => {
  const game = await start({ save: 'test', speed: 'instant' });
  await game.press('menu', 'games');
  await page.keyboard.press('Escape');
  await page.waitForTimeout(300);
  expect([await game.record(), await stored(page)]).toEqual([expect.not.stringMatching(/\d/), []]);
});

test('full storage offers an export and room, and the file brings the games back', async ({
  start,
  page,
}) => {
  const game = await start({ ...KEPT, opponent: '2', position: LAST_PEG });
  for (let round = 0; round < 4; round++) {
    await game.run((element) => (element.newGame(), element.play('m1-m3')));
  }
  await page.evaluate(() => {
    for (let size = 1 << 22; size >= 1; size >>= 1) {
      try {
        localStorage.filler = (localStorage.filler ?? '') + 'x'.repeat(size);
      } catch {
        // A smaller piece may still fit.
      }
    }
  });
  await game.run((element, position) => (element.position = position), CHOICE);
  await game.tap('m2 m5');
  expect(await (await reload(page)).position()).toBe(MID_THROW);
  await game.press('keep-room');
  const [download] = await Promise.all([page.waitForEvent('download'), game.press('export')]);
  await game.press('confirm');
  await page.evaluate(() => (sessionStorage.clear(), localStorage.removeItem('filler')));
  expect(await (await reload(page)).position()).toBe(MID_THROW);

  await game.press('menu', 'games');
  const [games, file] = [game.element.getByRole('listitem'), game.element.locator('[type="file"]')];
  await expect(games).toHaveCount(1);
  await file.setInputFiles(fixture('records/clean.txt').pathname);
  await expect(game.element.getByRole('alert')).toContainText('not a whole file of exported games');
  await file.setInputFiles(await download.path());
  await expect(games).toHaveCount(5);
  await game.press('delete', 'confirm');
  await expect(games).toHaveCount(4);
});

test('an export as version 1 wrote it still opens, also from the Open box', async ({ start }) => {
  const game = await start(KEPT);
  await game.press('menu', 'games', 'open');
  await game.element
    .locator('[type="file"]')
    .setInputFiles(fixture('version-1/games.json').pathname);
  await expect(game.element.getByRole('alert')).toContainText('Games added: 2');
  await game.element.getByRole('button', { name: /Red to play/ }).click();
  await expect.poll(game.position).toBe(MID_THROW);
});

test('a reload keeps the learner’s place', async ({ start, page }) => {
  const game = await start({ mode: 'learn', save: 'test', speed: 'instant' });
  await game.press('next', 'next');
  await expect((await reload(page)).status).toContainText('3/7');
});
