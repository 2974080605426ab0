// What each of the 16 throws can do. The game's own reader of records says which moves are legal.

import { isRecord } from '../board.ts';

export type Throw = [first: number, second: number];

export const PIPS = [1, 2, 3, 4];
export const THROWS = PIPS.flatMap((first) => PIPS.map((second): Throw => [first, second]));

const START = 'aaaaaaaaaaaa/............./bbbbbbbbbbbb';

/** A board with only these woken pegs, in the middle row from the stern on. */
const withMiddleRow = (pegs: string) => `............/${pegs.padEnd(13, '.')}/............`;

const holesOf = (board: string) =>
  board
    .split('/')
    .flatMap((row, at) =>
      row.split('').map((peg, hole) => ({ peg, name: `${'amb'.charAt(at)}${hole + 1}` })),
    );

type Move = [from: string, to: string];

const record = (board: string, dice: Throw, moves: Move[]) =>
  `Position: ${board} a -\na ${dice.join('')} ${moves.map((move) => move.join('-')).join(' ')}`;

/** Each way in which side a can play one of the dice, or both. */
function plays(board: string, dice: Throw): Move[][] {
  const holes = holesOf(board);
  const own = holes.filter(({ peg }) => /a/i.test(peg)).map(({ name }) => name);
  const onward = (moves: Move[]) =>
    [...own, ...moves.map(([, to]) => to)]
      .flatMap((from) => holes.map(({ name }): Move[] => [...moves, [from, name]]))
      .filter((play) => isRecord(record(board, dice, play)));
  const firsts = onward([]);
  return [...firsts, ...firsts.flatMap(onward)];
}

export const throwsThatWake = (): Throw[] => THROWS.filter((dice) => plays(START, dice).length > 0);

export const throwsThatRepeat = (): Throw[] =>
  THROWS.filter((dice) =>
    plays(START, dice).some((play) => isRecord(`${record(START, dice, play)}\na 11`)),
  );

/** The throws with which side a can take the `B` in a middle row such as `A..B`. */
export function throwsThatCapture(pegs: string): Throw[] {
  const target = `m${pegs.indexOf('B') + 1}`;
  return THROWS.filter((dice) =>
    plays(withMiddleRow(pegs), dice).some((play) => play.some(([, to]) => to === target)),
  );
}
