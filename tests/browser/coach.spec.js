import { BY_HAND, CHOICE, expect, playToEnd, test } from './support/game.js';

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

test('a hint gives the play, a reason and the chance', async ({ start }) => {
  const game = await start({
    ...BY_HAND,
    position: '.....aa...../A.B.B.....A../........b... a 22',
  });
  await game.press('hint');
  await expect(game.status).toHaveText(
    /Best: m1xm3, m3xm5\. It captures 2 pegs\. Chance to win: \d+%/,
  );
});

test('a hint does not count escaped throws when none can hit', async ({ start }) => {
  const game = await start({
    ...BY_HAND,
    position: '............/B...A......../A........... a 44',
  });
  await game.press('hint');
  await expect(game.status).toContainText('It ends the danger: no throw can capture after it.');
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
  await expect(game.status).toContainText('Better by');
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
  const choice = game.element.locator('ol').getByRole('button');
  await expect(game.element.getByText('No choice cost as much as 2 points.')).toBeVisible();
  await expect(choice).toHaveCount(1);
  await expect(choice).not.toContainText('Better by');
  await choice.click();
  await expect(game.status).toContainText('Good. It was within half a point of the best.');
  await expect(game.action('swap')).toBeHidden();
});
