// Paper counters. Their faces are the marks of the line art: a bar asleep, and a disc awake.

import { svg, type Html } from '../html.ts';

export type Colour = 'black' | 'white';
export type State = 'asleep' | 'awake';

/** In millimetres. A square of this side lies within a hole of the printed board. */
const SIDE = 15;
export const COUNTERS_PER_PLAYER = 12;
export const GAMES_PER_SHEET = 3;

/** A face's mark, round the origin. */
export function mark(colour: Colour, state: State): Html {
  const [body, cut] = colour === 'black' ? ['#000', '#fff'] : ['#fff', '#000'];
  const shape =
    state === 'awake'
      ? svg`<circle r="5.4" fill="${body}"/><circle r="2.6" stroke="${cut}" stroke-width=".8"/>
        <circle r=".8" fill="${cut}" stroke="none"/>`
      : svg`<rect x="-1.6" y="-5.2" width="3.2" height="10.4" rx="1.3" fill="${body}"/>
        <path d="M3-.6h1.5l-1.5 1.8h1.5M3.8-4.4h2l-2 2.4h2" stroke-width=".3"/>`;
  return svg`<g fill="none" stroke="#000" stroke-width=".5" stroke-linejoin="round">${shape}</g>`;
}

/** One counter, for a key beside its name. */
export const counter = (colour: Colour, state: State): Html =>
  svg`<svg class="counter" viewBox="-8 -8 16 16" aria-hidden="true">
    <rect x="-7.5" y="-7.5" width="${SIDE}" height="${SIDE}" fill="#fff" stroke="#000" stroke-width=".3"/>
    ${mark(colour, state)}</svg>`;

/** One player's counters as an SVG file. Folded lengthwise, it is cut into squares with two faces. */
export function stripFile(colour: Colour): string {
  const [width, height] = [SIDE * COUNTERS_PER_PLAYER, 2 * SIDE];
  const lefts = Array.from({ length: COUNTERS_PER_PLAYER }, (_, at) => at * SIDE);
  const faces = lefts.flatMap((left) =>
    (['asleep', 'awake'] as const).map(
      (state, row) =>
        svg`<g transform="translate(${left + SIDE / 2} ${(row + 0.5) * SIDE})">${mark(colour, state)}</g>`,
    ),
  );
  return svg`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width + 1} ${height + 1}" fill="none">
    <g transform="translate(.5 .5)">${faces}<g stroke="#000">
    <path d="${lefts.map((left) => `M${left} 0v${height}`).join('')}" stroke-width=".15"/>
    <path d="M0 ${SIDE}h${width}" stroke-width=".25" stroke-dasharray="1.5 1.5"/>
    <rect width="${width}" height="${height}" stroke-width=".4"/>
    </g></g></svg>`.markup;
}
