import { readFileSync } from 'node:fs';
import { BY_HAND, CHOICE, expect, playToEnd, test } from './support/game.js';

const { puzzles } = JSON.parse(
  readFileSync(new URL('../../www/chunks/coach/puzzles.json', import.meta.url), 'utf8'),
);

/** What the learner plays in each lesson. */
const LESSONS = [
  'a1-m1 m1-m4',
  'm12-b10 b10-b6 b6-b2 b2-m3',
  'm2-m5 m7-m9',
  'm3xm7 m7xm9',
  'm4-m8 m3xm6',
  'a1-m1 a2-a1 m1-m3 m3xm6',
  'm13xb11 b11xb9 b9xb7 b7xb5',
];

async function tapMoves(game, moves) {
  for (const move of moves) {
    await expect.poll(() => game.run((element) => element.moves)).toContain(move);
    await game.tap(move.replace(/[-x]/, ' '));
  }
}

test('the lessons can be played through, and end in a game against level 1', async ({ start }) => {
  const game = await start({ mode: 'learn', opponent: '4', speed: 'instant' });
  await game.press('throw');
  for (const [index, moves] of LESSONS.entries()) {
    await expect(game.status).toContainText(`${index + 1}/7`);
    await tapMoves(game, moves.split(' '));
    await expect(game.status).toContainText('Well done!');
    await game.press('next');
  }
  await expect(game.element.locator('.plate.b')).toContainText('Level 1');
  await expect(game.element).toHaveAttribute('mode', 'play');
});

test('a missed lesson can be tried again, and the lessons can be skipped', async ({ start }) => {
  const game = await start({ mode: 'learn', speed: 'instant' });
  await game.press('next', 'next');
  await tapMoves(game, ['m2-m4', 'm7-m10']);
  await expect(game.status).toContainText('Not quite');
  await game.press('show');
  await tapMoves(game, ['m7-m9', 'm2-m5']);
  await expect(game.status).toContainText('Well done!');
  await game.press('skip');
  await expect(game.action('hint')).toBeVisible();
});

test('a hint is in plain words, and only a screen reader hears the holes', async ({ start }) => {
  const game = await start({
    ...BY_HAND,
    position: '.....aa...../A.B.B.....A../........b... a 22',
  });
  await game.press('hint');
  await expect(game.status).toContainText('Take both woken pegs.');
  await expect(game.status).not.toContainText(/[abm]\d/);
  await expect(game.element.getByRole('log')).toContainText('An arrow from m1 to m3.');
});

test('a hint says when a play is out of reach', async ({ start }) => {
  const game = await start({
    ...BY_HAND,
    position: '............/B...A......../A........... a 44',
  });
  await game.press('hint');
  await expect(game.status).toContainText('No throw can then hit your woken pegs.');
});

test('the end card names the costliest habit, whose choice can be tried again', async ({
  start,
}) => {
  const game = await start({ ...BY_HAND, opponent: '1', save: 'test' });
  await game.run(
    (element, record) => (element.record = record),
    `Position: ${CHOICE}\nResigned: a\na 13 a4-a3 m9-m12`,
  );
  const habit = 'Once, it would have been better to take a woken peg.';
  await expect(game.action('review')).toContainText(habit);
  await game.press('review');
  await expect(game.status).toContainText(habit);
  await expect(game.element.getByRole('table', { name: 'Luck and skill' })).toBeHidden();

  await game.press('try-choice');
  await tapMoves(game, ['a4-a3', 'm9-m12']);
  await expect(game.status).toContainText('Not the best. There is a better play. It takes a woken');
  await game.press('again');
  await tapMoves(game, ['a4-a3', 'm2xm5']);
  await expect(game.status).toContainText('That’s it!');
  await game.press('back-to-review');
  await expect(game.element.getByText('(before the throw)')).toBeVisible();
});

test('the danger overlay counts the throws that hit', async ({ start }) => {
  const game = await start({ ...BY_HAND, position: '............/B.......A..../............ a -' });
  await game.press('menu', 'settings');
  await game.element.getByLabel('Show the danger').check();
  await game.press('close');
  await expect(game.hole('m9')).toHaveAccessibleName(/can be hit by 1 of 16 throws/);
});

test('a review grades the game, and any moment can be played on from', async ({ start }) => {
  const game = await start({ ...BY_HAND, opponent: '1', position: CHOICE });
  await game.run(playToEnd);
  const finished = await game.record();
  await game.press('review');
  await expect(
    game.element.getByRole('img', { name: /Your chance to win: (100|0)%/ }),
  ).toBeVisible();
  await game.element.getByText('All the figures').click();
  await expect(game.element.getByRole('table', { name: 'Luck and skill' })).toContainText(
    /Luck\s*[-+]/,
  );
  const ownThrows = finished.match(/^a \d\d/gm).length;
  await expect(game.element.getByRole('table', { name: 'The dice' })).toContainText(
    `(${ownThrows / 2})`,
  );
  const turningPoints = game.element.locator('ol').first().getByRole('button');
  await expect(turningPoints).toHaveCount(3);
  await turningPoints.first().click();
  await expect(turningPoints.first()).toContainText('Better by');
  await expect(game.status).toContainText('There is a better play');
  const moment = await game.position();
  await game.press('play-on');
  expect(finished.startsWith((await game.record()).split('\n').slice(0, -3).join('\n'))).toBe(true);
  expect(moment).toMatch(/ \d\d$/);
  await expect(game.action('undo')).toBeVisible();
});

test('a review names no better play where the choice hardly mattered', async ({ start }) => {
  const game = await start({ ...BY_HAND });
  const won = 'AAAAAA....../....B...A..../............';
  await game.run(
    (element, record) => (element.record = record),
    `Position: ${won} a -\nResigned: b\na 34 a1-m3 m9-m13\nb 23`,
  );
  await game.press('review');
  await game.element.getByText('All the figures').click();
  const choice = game.element.locator('ol').getByRole('button');
  await expect(game.element.getByText('No choice cost as much as 2 points.')).toBeVisible();
  await expect(choice).toHaveCount(1);
  await expect(choice).not.toContainText('Better by');
  await choice.click();
  await expect(game.status).toContainText('Good. It was within half a point of the best.');
  await expect(game.action('swap')).toBeHidden();
});

// The library's own tests go through them all.
test('puzzle after puzzle can be solved, and is then explained', async ({ start }) => {
  expect(puzzles.length).toBeGreaterThanOrEqual(366);
  const game = await start({ ...BY_HAND });
  await game.press('menu', 'puzzles');
  for (const [index, { moves }] of puzzles.slice(0, 48).entries()) {
    await expect(game.status).toContainText(new RegExp(`Puzzle ${index + 1} of|Today’s puzzle`));
    await game.run((element, best) => best.forEach((move) => element.play(move)), moves);
    await expect(game.status).toHaveText(/^Right: [^{}]+ Chance to win/);
    await expect(game.status).not.toContainText('reason-');
    await game.press('next');
  }
});
