import type { FigureView } from '#bindings/board.js';
import type { Context } from '../../ui/context.ts';

/** The default text alternative, with the crop, the labels and the moves of the loop. */
export function describe({ say, wording }: Context, { crop, labels, moves }: FigureView): string {
  const [first, last] = crop;
  return [
    wording.figure(),
    first && last && say('figure-crop', { first, last }),
    ...labels.map(({ hole, text }) => text.trim() && say('figure-label', { hole, text })),
    moves.length > 0 && `${say('figure-loop')} ${wording.news(moves)}`,
  ]
    .filter(Boolean)
    .join(' ');
}
