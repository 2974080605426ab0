// The long dice: both kinds of end, the faces that lie opposite, and the Danish A.

import { svg, type Html } from '../../html.ts';
import type { Messages } from '../../messages.ts';
import { arrowhead, colours, line, text, WIDTH, type Plate, type Point } from './plate.ts';
import { camera, PALE, section, solid, type Camera, type Vector } from './solid.ts';

/** Half the length of a face, and half its width. */
const [LONG, WIDE] = [46, 21];

/** How far beyond the face each section of an end lies, and what is left of the width there. */
const ends = {
  pointed: [
    [0, 1],
    [32, 0],
  ],
  rounded: [
    [0, 1],
    [8, 0.92],
    [15, 0.7],
    [20, 0.38],
    [22, 0],
  ],
} satisfies Record<string, Point[]>;

/** Each cut of a mark is a line, written as x and y by turns. Here y points up. */
const tally = (count: number) =>
  Array.from({ length: count }, (_, at) => 12 * at - 6 * (count - 1)).map((x) => [x, -12, x, 12]);
const marks = {
  X: [
    [-12, -12, 12, 12],
    [-12, 12, 12, -12],
  ],
  II: tally(2),
  III: tally(3),
  IIII: tally(4),
  A: [
    [-12, -12, 0, 12],
    [0, 12, 12, -12],
    [-7, -4, 7, -4],
  ],
};
type Mark = keyof typeof marks;

function die(view: Camera, end: keyof typeof ends, top: Mark, front?: Mark): Html {
  const half = ends[end].map(([beyond, share]): Point => [LONG + beyond, share]);
  const profile = [...half.map(([x, share]): Point => [-x, share]).reverse(), ...half];
  const sections = profile.map(([x, share]) => {
    const bevel = end === 'rounded' && share < 1 ? 0.55 : 0.14;
    return section(WIDE * share, WIDE * share, bevel).map((point): Vector => [x, ...point]);
  });
  const cuts = (mark: Mark, place: (x: number, y: number) => Vector) =>
    marks[mark].map(([x1 = 0, y1 = 0, x2 = 0, y2 = 0]) =>
      line([view(place(x1, y1)), view(place(x2, y2))]),
    );
  const carved = [cuts(top, (x, y) => [x, y, WIDE]), front && cuts(front, (x, z) => [x, -WIDE, z])];
  return svg`${solid(sections, view, PALE)}
    <path d="${carved.flat().join('')}" stroke="#4a2a12" stroke-width="3.6"/>`;
}

const [LEFT, RIGHT] = [108, WIDTH - 108];

/** A die seen from straight above, and a little smaller. */
const face = (mark: Mark, x: number, y: number) =>
  svg`<g transform="translate(${x} ${y})scale(.84)">${die(camera([0, 0], 0, 90), 'pointed', mark)}</g>`;

const opposites = (one: Mark, other: Mark, y: number) =>
  svg`${face(one, LEFT, y)}${face(other, RIGHT, y)}
    <g stroke="${colours.gold}" stroke-width="2"><path d="M188 ${y}h44"/>
    ${arrowhead([188, y], 180)}${arrowhead([232, y], 0)}</g>`;

export function dicePlate(t: Messages): Plate {
  const label = { anchor: 'middle', colour: colours.mist } as const;
  const heading = (id: string, y: number) =>
    svg`<path d="M20 ${y - 32}h380" stroke="${colours.mist}" opacity=".25"/>
      ${text(t(id), [WIDTH / 2, y], { size: 17, font: 'serif', anchor: 'middle' })}`;
  return {
    title: t('dice-title'),
    alt: t('dice-alt'),
    height: 476,
    drawing: svg`${die(camera([LEFT, 116], 24, 42), 'pointed', 'X', 'II')}
      ${die(camera([RIGHT, 116], -24, 42), 'rounded', 'III', 'IIII')}
      ${text(t('dice-pointed'), [LEFT, 182], label)}${text(t('dice-rounded'), [RIGHT, 182], label)}
      ${heading('dice-opposite', 234)}${opposites('X', 'III', 272)}${opposites('II', 'IIII', 324)}
      ${heading('dice-danish', 396)}${face('A', WIDTH / 2, 434)}`,
    notes: [t('drawn-note')],
  };
}
