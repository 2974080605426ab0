// A line drawing for each kind, in a box of 48 by 32.

import type { Kind } from './kinds.ts';

const dot = (x: number, y: number) => `M${x} ${y}h.01`;

export const ICONS: Record<Kind, { lines: string; dots: string }> = {
  game: {
    lines: 'M3 7h25c8 0 14 4 18 9-4 5-10 9-18 9H3z',
    dots: [9, 16, 23, 30].map((x) => dot(x, 12.5) + dot(x, 19.5)).join('') + dot(37, 16),
  },
  lessons: {
    lines: 'M24 7c-5-3-11-3-17-2v21c6-1 12-1 17 2 5-3 11-3 17-2V5c-6-1-12-1-17 2v21',
    dots: dot(15.5, 16) + dot(30, 13) + dot(35, 19),
  },
  figure: {
    lines: 'M6 4h36v24H6zM14 16c4-7 14-7 19-1m.5-5v5.5h-5.5',
    dots: dot(13, 21) + dot(24, 21) + dot(35, 21),
  },
  exercise: {
    lines: 'M24 2a14 14 0 1 0 .01 0M19.5 12.5a4.5 4.5 0 1 1 6.5 4c-1.3.7-2 1.3-2 2.5',
    dots: dot(24, 24),
  },
  annotated: {
    lines: 'M7 4h34v19H22l-7 6v-6H7zM20 10h15M20 17h10',
    dots: dot(14, 10) + dot(14, 17),
  },
  analysis: { lines: 'M14 7h28M14 16h19M14 25h9', dots: dot(7, 7) + dot(7, 16) + dot(7, 25) },
  kiosk: { lines: 'M8 3h32v20H8zM24 23v6m-8 0h16', dots: dot(17, 13) + dot(24, 13) + dot(31, 13) },
};
