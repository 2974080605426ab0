// Each kind is made by pointing, pasted into an article, and checked there.

import { readFileSync } from 'node:fs';
import { watchLayoutShift } from '../../scripts/bench/probes.ts';
import { expect, expectAccessible } from './support/fixtures.js';
import { driveWhenReady } from './support/game.js';
import { watchComplaints, whenReady } from './support/site.js';
import { test } from './support/studio.js';

const WORDS = '"Åse" <b>& Ola</b>';
const RECORD = 'A: Åse\n\na 24 -\nb 12 b1-m1 m1-m3 # Ola wakes\na 12 a1-m1 m1xm3\n';

async function setUp(studio, kind) {
  await studio.choose(kind);
  const board = await studio.board('set-up');
  await expect(board.action('tool-a')).toBeVisible();
  return board;
}

for (const method of ['Script', 'Iframe']) {
  test(`a game is made, copied and holds its place: ${method}`, async ({ studio, page }) => {
    await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
    await studio.field('rules').selectOption('Danish');
    await studio.field('height').fill('480');
    await expect(page.locator('.preview [data-hole]')).toHaveCount(49);
    await studio.choose(new RegExp(`^${method}`));
    await studio.press('Copy the code');
    await expect(page.getByText('Copied.')).toBeVisible();
    const copied = await page.evaluate(() => navigator.clipboard.readText());
    expect(copied).toBe(await studio.snippet());
    expect(copied.includes('allow="clipboard-write"')).toBe(method === 'Iframe');

    await page.addInitScript(watchLayoutShift);
    await page.route(/daldosa\.js/, (route) => setTimeout(() => route.continue(), 200));
    const game = await studio.publish();
    await expect(game.element.locator('[data-hole]')).toHaveCount(49);
    expect((await game.element.boundingBox()).height).toBe(480);
    expect(await page.evaluate(() => window.layoutShift)).toBe(0);
  });
}

test('the lessons', async ({ studio }) => {
  await studio.choose('The lessons');
  await studio.field('lang').selectOption('Dansk');
  const lessons = await studio.publish();
  await expect(lessons.element).toHaveAttribute('mode', 'learn');
  await expect(lessons.status).toContainText('pind');
});

test('a figure, with its description and its pictures', async ({ studio, page }) => {
  const board = await setUp(studio, 'A figure');
  await board.press('tool-b');
  await board.tap('m3');
  expect(await studio.snippet()).toContain('/..B........../bbbbbbbbbbbb');
  await board.press('tool-loop');
  await board.tap('b1 m1');
  await board.press('tool-erase');
  await board.tap('b1');
  await expect(studio.obstacles).toContainText('b1');
  await studio.press('PNG for print');
  await expect(page.getByText('No picture was made.')).toBeVisible();
  await board.tap('m1');
  await board.press('tool-arrow');
  await board.tap('a1 m3');
  await board.press('tool-mark');
  await board.tap('m7');
  await studio.field('route').selectOption('Red’s');
  await expect(studio.field('alt')).toHaveValue(/m7/);
  await expect(page.getByText('No picture was made.')).toBeHidden();
  await expectAccessible(page);

  const download = async (name) => {
    const [file] = await Promise.all([page.waitForEvent('download'), studio.press(name)]);
    return readFileSync(await file.path());
  };
  expect((await download('PNG for print')).readUInt32BE(16)).toBeGreaterThanOrEqual(2400);
  const withSea = await download('SVG');
  await page.getByLabel('With the sea').uncheck();
  expect(withSea.toString()).toContain('<svg');
  expect((await download('SVG')).length).toBeLessThan(withSea.length);

  // The description that a snippet carries goes on following the board.
  await studio.paste(await studio.snippet());
  const reopened = await studio.board('set-up');
  await reopened.press('tool-mark');
  await reopened.tap('m9');
  await expect(studio.field('alt')).toHaveValue(/m9/);

  await studio.field('alt').fill(WORDS);
  const { element, position } = await studio.publish();
  expect(await position()).toBe('aaaaaaaaaaaa/..B........../.bbbbbbbbbbb a -');
  for (const pair of Object.entries({ marks: 'm7 m9', arrows: 'a1-m3', route: 'a', alt: WORDS }))
    await expect(element).toHaveAttribute(...pair);
  expect(await element.textContent()).toBe(WORDS);
});

test('a ready figure is changed by pointing, and its labels follow the language', async ({
  studio,
  page,
}) => {
  await setUp(studio, 'A figure');
  await studio.press('The parts of the boat');
  await expect(studio.code).toHaveValue(/labels="m1: Stern;/);
  await studio.field('lang').selectOption('Dansk');
  await expect(studio.code).toHaveValue(/labels="m1: Agter;/);
  await studio.press('A peg wakes');
  await expect(studio.code).toHaveValue(/loop="a1-m1"/);

  const board = await studio.board('set-up');
  await board.press('tool-loop');
  await board.tap('m1 m4');
  await board.press('tool-crop');
  await board.tap('m6 a1');
  await board.press('tool-label');
  await board.tap('a1');
  await page.keyboard.type('Den første');
  await expectAccessible(page);
  await expect(studio.code).toHaveValue(/første/);
  const snippet = await studio.snippet();
  await studio.paste(snippet);
  await expect(studio.code).toHaveValue(snippet);

  const { element } = await studio.publish();
  for (const pair of Object.entries({ loop: 'a1-m1 m1-m4', crop: '1-6', labels: 'a1: Den første' }))
    await expect(element).toHaveAttribute(...pair);
  await expect(element).toHaveAttribute('alt', /igen og igen.*m1.*m4/);
  const { width, height } = await element.boundingBox();
  expect(width / height).toBeLessThan(1.5);
});

test('an exercise, with the engine’s warning and a trial', async ({ studio, page }) => {
  const board = await setUp(studio, 'An exercise');
  await board.press('tool-erase');
  await board.tap('a1 b1');
  await board.press('tool-a');
  await board.tap('m2');
  await board.press('tool-b');
  await board.tap('m5');
  await expect(studio.obstacles).toContainText('Choose the dice');
  await board.element.getByLabel('Dice', { exact: true }).selectOption('II + III');
  await board.press('tool-play');
  await board.tap('m2 m4 m4 m7');
  await expect(page.locator('.result .warning')).toContainText('better');
  await board.press('drop-answers', 'tool-play');
  await board.tap('m2 m5 m5 m7');
  await expect(board.status).toContainText('no better play');
  await expect(page.locator('.result .warning')).toHaveCount(0);
  await studio.field('question').fill(WORDS);
  await studio.field('explanation').fill('The III goes first.');
  await expectAccessible(page);

  await studio.choose('As the reader sees it');
  await expect((await studio.board('preview')).element).toContainText(WORDS);
  await studio.choose(/^Iframe/);
  const exercise = await studio.publish();
  await expect(exercise.element).toContainText(WORDS);
  await exercise.tap('m2 m5 m5 m7');
  await expect(exercise.element).toContainText('The III goes first.');
});

test('an exercise from a built-in puzzle', async ({ studio }) => {
  await setUp(studio, 'An exercise');
  await studio.field('question').fill('How can Red take two pegs?');
  await studio.field('puzzle').selectOption('Puzzle 2');
  await studio.press('Use the puzzle');
  await expect(studio.field('explanation')).toHaveValue(/Chance to win/);
  await expect(studio.field('question')).toHaveValue('');
  await studio.field('lang').selectOption('Norsk bokmål');
  await expect(studio.field('explanation')).toHaveValue(/sjanse/);
  await studio.field('explanation').fill(WORDS);
  await studio.field('lang').selectOption('Dansk');
  await studio.press('Copy the code');
  await expect(studio.form.locator('.copier [role=status]')).not.toBeEmpty();
  await expect(studio.field('explanation')).toHaveValue(WORDS);
  const { puzzles } = JSON.parse(
    readFileSync(new URL('../../www/chunks/coach/puzzles.json', import.meta.url)),
  );
  expect(await (await studio.publish()).position()).toBe(puzzles[1].position);
});

test.describe('an annotated game', () => {
  test.beforeEach(({ studio }) => studio.choose('An annotated game'));

  test('is played there, and a comment outlasts more play', async ({ studio, page }) => {
    await expect(studio.obstacles).toContainText('Play a throw');
    const playThrow = async (number) => {
      const recorder = await studio.board('recorder');
      await recorder.run((game) => {
        game.throwDice();
        while (game.moves.length > 0) game.play(game.moves[0]);
      });
      await expect(studio.field(`comment-${number}`)).toBeVisible();
    };
    await playThrow(1);
    await studio.field('comment-1').fill(WORDS);
    await expect((await studio.board('preview')).status).toContainText(WORDS);
    await studio.choose('Play it here');
    await playThrow(2);
    await (await studio.board('recorder')).run((game) => game.newGame());
    await expect(studio.field('comment-1')).toHaveValue(WORDS);
    await studio.press('Annotate this game instead');
    await expect(studio.obstacles).toContainText('Play a throw');
    await page.goBack();
    await expect(studio.field('comment-2')).toBeVisible();
    await page.reload();
    await expect(studio.field('comment-1')).toHaveValue(WORDS);
    const record = await (await studio.publish()).record();
    expect(record.match(/^[ab] \d\d/gm)).toHaveLength(2);
    expect(record).toContain(WORDS);
  });

  test('comes from a file, and the board follows her writing', async ({ studio, page }) => {
    const open = (text) =>
      studio.field('game-file').setInputFiles({
        name: 'game.txt',
        mimeType: 'text/plain',
        buffer: Buffer.from(text, 'latin1'),
      });
    await open(RECORD.replace('m1-m3', 'm1-m9'));
    await expect(page.getByText('could not be opened')).toContainText('4');
    await open(RECORD);
    await expect(studio.field('name-a')).toHaveValue('Åse');
    await expect(page.getByText('could not be opened')).toBeHidden();

    const preview = await studio.board('preview');
    await studio.field('comment-2').focus();
    await expect(preview.status).toContainText('Ola wakes');
    await studio.field('comment-3').pressSequentially('A hit at once');
    await expect(preview.status).toContainText('A hit at once');
    await studio.field('name-b').fill('Ola');
    await studio.field('comment-0').fill('An ambush.');
    await expectAccessible(page);
    expect(await studio.snippet()).not.toContain('.txt');

    const replay = await studio.publish();
    await expect(replay.status).toContainText('An ambush.');
    expect(await replay.record()).toMatch(/B: Ola[^]*m1xm3 +# A hit at once/);
  });

  test('outlasts whatever the board’s menu leads to', async ({ studio, page }) => {
    await studio.field('game-link').fill(RECORD);
    await studio.press('Open the link');
    await studio.choose('Play it here');
    const snippet = await studio.snippet();
    const note = page.getByText('Yours is unchanged');
    for (const way of [['learn'], ['puzzles'], ['game', 'analyse']]) {
      await (await studio.board('recorder')).press('menu', ...way);
      await expect(note).toBeVisible();
      expect(await studio.snippet()).toBe(snippet);
      await studio.press('Back to your game');
      await expect(note).toBeHidden();
    }
    const recorder = await studio.board('recorder');
    await recorder.run((game) => game.throwDice());
    await expect(studio.field('comment-4')).toBeVisible();
    await expect(studio.field('comment-2')).toHaveValue('Ola wakes');
  });

  test('is cut to an excerpt by pointing, with its paragraphs', async ({ studio }) => {
    await studio.field('game-link').fill(RECORD);
    await studio.press('Open the link');
    await studio.field('comment-2').fill('One.\n\nTwo.');
    await studio.field('excerpt-first').selectOption('2');
    await expect((await studio.board('preview')).status).toContainText('Before throw 2.');
    await studio.choose('Play it here');
    await (await studio.board('recorder')).run((game) => game.throwDice());
    await expect(studio.code).toHaveValue(/throws="2-4"/);
    await studio.field('excerpt-last').selectOption('3');
    await studio.paste(await studio.snippet());
    await expect(studio.field('excerpt-last')).toHaveValue('3');

    const replay = await studio.publish();
    await expect(replay.element).toHaveAttribute('throws', '2-3');
    await replay.press('next-comment');
    await expect(replay.status.locator('[dir]')).toHaveText(['One.', 'Two.']);
  });

  test('comes from her kept games, or from a link', async ({ studio, page }) => {
    const address = page.url();
    await page.goto(studio.url);
    const game = await driveWhenReady(page);
    await game.run((element, record) => (element.record = record), RECORD);
    await game.run((element) => element.throwDice());
    await page.goto(address);
    await studio.press('Open the game');
    await expect(studio.field('comment-4')).toBeVisible();

    const [, link] = /game="([^"]+)"/.exec(await studio.snippet());
    await page.goBack();
    await expect(studio.field('comment-4')).toBeHidden();
    await studio.field('game-link').fill(`Look: ${studio.url}#g=${link}`);
    await studio.press('Open the link');
    await expect(studio.field('comment-4')).toBeVisible();
  });

  test('may stay at an address, which means one place', async ({ studio, page }) => {
    await studio.unfold();
    await studio.field('src').fill('games/ours.txt');
    await page.getByRole('button', { name: 'Copy the code' }).press('Enter');
    await expect(studio.obstacles).toContainText('The reader would get an error');
    await expect(page.getByText('Nothing was copied.')).toBeVisible();
    studio.files['games/ours.txt'] = RECORD;
    await studio.press('Read the file again');
    expect(await studio.snippet()).toContain(`src="${studio.url}games/ours.txt"`);

    await studio.choose(/^Iframe/);
    expect(await (await studio.publish()).record()).toContain('Ola wakes');
    await page.goBack();
    await studio.press('Take it into the code');
    await expect(studio.field('comment-2')).toHaveValue('Ola wakes');
    expect(await studio.snippet()).not.toContain('ours.txt');
  });
});

test('an analysis board opens as she leaves it', async ({ studio }) => {
  await studio.choose('An analysis board');
  const board = await studio.board('analysis');
  await board.press('tool-erase');
  await board.tap('a12');
  await board.press('tool-b');
  await board.tap('m4');
  await expect(studio.obstacles).toContainText('The reader would get an error');
  await board.press('undo', 'play-on', 'start');
  await board.run((game) => game.newGame());
  await studio.press('Back to your position');
  const published = await studio.publish();
  expect(await published.position()).toMatch(/^aaaaaaaaaaa\./);
  await expect(published.action('tool-erase')).toBeVisible();
});

test('a kiosk has an address of its own', async ({ studio, page }) => {
  await studio.choose('A kiosk');
  await studio.field('kiosk').fill('soon');
  await expect(studio.field('address')).toBeHidden();
  await studio.field('kiosk').fill('45');
  await expectAccessible(page);
  await page.goto(await studio.field('address').inputValue());
  await expect(page.locator('daldosa-game')).toHaveAttribute('kiosk', '45');
  await expect(page.getByRole('button', { name: 'Two players' })).toBeVisible();
});

test('the sample article starts each kind on approach, and opens it in the form', async ({
  studio,
  page,
}) => {
  const complaints = await watchComplaints(page);
  await page.reload();
  await expect(page.locator('daldosa-game')).toHaveCount(1);
  const kinds = [];
  for (const figure of await page.locator('.sample figure').all()) {
    await figure.scrollIntoViewIfNeeded();
    const sample = figure.locator('daldosa-game');
    await whenReady(sample);
    const attributes = await sample.evaluate((game) =>
      game.getAttributeNames().map((name) => `${name}="${game.getAttribute(name)}"`),
    );
    await figure.getByRole('link', { name: 'Open in the form' }).click();
    await expect(page.locator('#bench')).toBeFocused();
    const snippet = await studio.snippet();
    expect(attributes.filter((it) => !snippet.includes(it))).toEqual(['theme="auto"']);
    kinds.push(await page.locator('[name=kind]:checked').inputValue());
  }
  expect(new Set(kinds).size).toBe(await page.locator('[name=kind]').count());
  expect(complaints).toEqual([]);
});
