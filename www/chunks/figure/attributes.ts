import type { FigureView } from '#bindings/board.js';

/** A figure's loop, crop and labels, as the attributes of those names. */
export const attributesOf = ({ crop, labels, moves }: FigureView) => ({
  loop: moves
    .flatMap(({ kind, subjects }) => (kind === 'captured' ? [] : subjects.join('-')))
    .join(' '),
  crop: crop.join('-'),
  labels: labels
    .flatMap(({ hole, text }) => (text.trim() ? `${hole}: ${text.trim()}` : []))
    .join('; '),
});
