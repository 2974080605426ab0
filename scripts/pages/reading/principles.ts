// The principles of play: what was measured of them, and the positions that show them.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { www } from '../../paths.ts';

export const principles = ['hunt', 'feed', 'wake', 'shelter', 'aim', 'wait'] as const;
export type Principle = (typeof principles)[number];

/** A position with Red to play. tests/how_to_win.rs checks each against the engine. */
export interface Example {
  position: string;
  best: string;
  /** The weaker play that the text compares it with. */
  other: string;
  /** How many throws could hit Red's woken pegs after each play, where the text tells of it. */
  hits?: { best: number; other: number };
}

const read = (file: string): unknown =>
  JSON.parse(readFileSync(join(www, 'reading', file), 'utf8'));

export const examples = read('examples.json') as Record<
  Principle,
  Record<'holds' | 'fails' | 'exercise', Example> & { points: number }
>;

type Board = 'daldosa' | 'daldos';

/** The book player's share of the wins against `greedy`, in per cent. */
export const measured = read('principles.json') as { games: number } & Record<
  Board,
  { book: number; without: Record<Principle, number> }
>;

/** How many fewer games in a thousand the book player wins without a principle. */
export function worth(principle: Principle, board: Board): number {
  const { book, without } = measured[board];
  return Math.round(10 * (book - without[principle]));
}
