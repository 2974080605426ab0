// Carved wood in three dimensions, drawn as shaded facets.

import { svg, type Html } from '../../html.ts';
import { line, type Point } from './plate.ts';

/** To the right, away from the viewer, and up. */
export type Vector = [x: number, y: number, z: number];
export type Camera = (point: Vector) => Point;
export type Wood = [red: number, green: number, blue: number];

export const PALE: Wood = [255, 228, 172];
export const BROWN: Wood = [196, 142, 84];

/** Towards the light, which is above the viewer's right shoulder. */
const LIGHT: Vector = [0.4, -0.66, 0.64];

const radians = (degrees: number) => (degrees * Math.PI) / 180;

/** Shows the origin at a point, with the model turned and tipped towards the viewer, in degrees. */
export function camera([left, top]: Point, turn: number, tip: number): Camera {
  const [cos, sin] = [Math.cos(radians(turn)), Math.sin(radians(turn))];
  return ([x, y, z]) => [
    left + x * cos - y * sin,
    top - z * Math.cos(radians(tip)) - (x * sin + y * cos) * Math.sin(radians(tip)),
  ];
}

/** A rectangle of these half-sides with its corners cut off, anticlockwise. */
export function section(wide: number, thick: number, bevel: number): Point[] {
  const cut = bevel * Math.min(wide, thick);
  const half: Point[] = [
    [wide, cut - thick],
    [wide, thick - cut],
    [wide - cut, thick],
    [cut - wide, thick],
  ];
  return [...half, ...half.map(([x, y]): Point => [-x, -y])];
}

/** Each item with the next, and the last with the first. */
const edges = <Item>(ring: Item[]) =>
  ring.map((item, at): [Item, Item] => [item, ring[(at + 1) % ring.length] ?? item]);

/** Positive for a polygon that runs anticlockwise, where y points up. */
const area = (polygon: Point[]) =>
  edges(polygon).reduce((sum, [[x1, y1], [x2, y2]]) => sum + (x1 * y2 - x2 * y1) / 2, 0);

function shade(facet: Vector[], wood: Wood): string {
  const normal = [
    area(facet.map(([, y, z]) => [y, z])),
    area(facet.map(([x, , z]) => [z, x])),
    area(facet.map(([x, y]) => [x, y])),
  ];
  const facing = normal.reduce((sum, part, at) => sum + part * (LIGHT[at] ?? 0), 0);
  const light = 0.72 + (0.33 * facing) / Math.hypot(...normal);
  // Blue fades fastest, which keeps the shadows warm.
  const channels = wood.map((full, at) => Math.min(255, full * light ** (0.85 + 0.3 * at)));
  return `#${channels.map((it) => Math.round(it).toString(16).padStart(2, '0')).join('')}`;
}

/** The solid through a stack of sections, of which each may hide those before it. */
export function solid(sections: Vector[][], view: Camera, wood: Wood): Html {
  const sides = edges(sections)
    .slice(0, -1)
    .flatMap(([lower, upper]) =>
      edges(lower).map((edge, at) => [...edge, ...(edges(upper)[at] ?? []).reverse()]),
    );
  const facets = [sections[0]?.toReversed() ?? [], ...sides, sections.at(-1) ?? []];
  const paths = facets
    .filter((facet) => area(facet.map(view)) < -0.05)
    .map((facet) => {
      const colour = shade(facet, wood);
      // The stroke covers the hairline between two facets.
      return svg`<path d="${line(facet.map(view))}z" fill="${colour}" stroke="${colour}"/>`;
    });
  return svg`<g stroke-width=".5">${paths}</g>`;
}
