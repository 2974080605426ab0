// The text alternative of an example's figure. It names the holes, which the page's prose does not.

import { FACES, type Material } from './parts.ts';
import type { Example } from './principles.ts';

export function exampleAlt({ language, t }: Material, { position, best }: Example): string {
  const [board = '', , dice = ''] = position.split(' ');
  const list = (items: string[]) => new Intl.ListFormat(language).format(items);
  const holesOf = (peg: string) => {
    const holes = board
      .split('/')
      .flatMap((row, at) =>
        row.split('').flatMap((it, hole) => (it === peg ? `${'amb'.charAt(at)}${hole + 1}` : [])),
      );
    return list(holes) || t('example-nowhere');
  };
  const arrow = (move: string) => {
    const [from = '', to = ''] = move.split(/[-x]/);
    return t('example-move', { from, to });
  };
  return t('example-alt', {
    dice: list(dice.split('').map((die) => FACES[Number(die) - 1] ?? die)),
    red: holesOf('A'),
    white: holesOf('B'),
    moves: list(best.split(' ').map(arrow)),
  });
}
