// The figures that an editor can start from.

import type { Values } from './kinds.ts';

const START = 'aaaaaaaaaaaa/............./bbbbbbbbbbbb a -';

/** `parts` is the `labels` attribute that names the parts of the boat, in the reader's language. */
export const readyFigures = (parts: string) =>
  ({
    wake: { position: START, loop: 'a1-m1', crop: '1-4' },
    route: {
      position: '...........A/............./............ a -',
      loop: 'a12-a1 a1-m13 m13-b1 b1-m1',
    },
    raid: {
      position: '....aaaaaaaa/............A/....bbbbbbbb a 23',
      loop: 'm13xb11 b11xb8',
      crop: '7-13',
    },
    parts: { position: START, labels: parts },
  }) satisfies Record<string, Values>;

export type ReadyFigure = keyof ReturnType<typeof readyFigures>;
