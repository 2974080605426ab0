// The map of the game and its relatives, with Denmark's places in an inset.

import { geoConicConformal, type GeoProjection } from 'd3-geo';
import { svg, type Html } from '../../html.ts';
import type { Messages } from '../../messages.ts';
import { coast, countries, world } from './coast.ts';
import { arrowhead, colours, line, rounded, text, WIDTH, type Plate, type Point } from './plate.ts';

const HEIGHT = 590;
const INSET = { left: 20, top: 56, right: 168, bottom: 244 };

/** Degrees east and north. */
const places = {
  Jæren: [5.6, 58.7],
  Thy: [8.5, 57.0],
  Mors: [8.7, 56.8],
  Fanø: [8.4, 55.4],
} satisfies Record<string, Point>;

const conic = () => geoConicConformal().parallels([55, 68]).rotate([-12, 0]);
const north = conic()
  .center([0, 61])
  .scale(1400)
  .translate([214, 332])
  .clipExtent([
    // Islands under the title would look like accents.
    [-2, INSET.top],
    [WIDTH + 2, HEIGHT],
  ]);
const denmark = conic()
  .center([-3.6, 56.45])
  .scale(3500)
  .translate([92, 156])
  .clipExtent([
    [INSET.left, INSET.top],
    [INSET.right, INSET.bottom],
  ]);

function at(projection: GeoProjection, place: Point): Point {
  const [x = 0, y = 0] = projection(place) ?? [];
  return [rounded(x), rounded(y)];
}

/** Projecting takes a while, and the land is the same in every language. */
let land: { north: Html; denmark: Html } | undefined;

const dot = ([x, y]: Point, radius: number) =>
  svg`<circle cx="${x}" cy="${y}" r="${radius}" fill="${colours.red}" stroke="${colours.cream}" stroke-width="${radius / 4}"/>`;

/** A place, and under it the game's name there. */
const named = (place: string, game: string, [x, y]: Point) => [
  text(place, [x, y], { size: 17, font: 'bold', anchor: 'end' }),
  text(game, [x, y + 19], { size: 17, font: 'serif', colour: colours.gold, anchor: 'end' }),
];

function frame(left: number, top: number, right: number, bottom: number, paint: Html): Html {
  const [x, y, width, height] = [left, top, right - left, bottom - top].map(rounded);
  return svg`<rect x="${x}" y="${y}" width="${width}" height="${height}" ${paint}/>`;
}

const outlined = svg`stroke="${colours.orange}" stroke-width="1.4"`;

function inset(t: Messages, shore: Html): Html {
  const { left, top, right, bottom } = INSET;
  const place = (name: keyof typeof places, drop: number) => {
    const [x, y] = at(denmark, places[name]);
    const end: Point = [left + 52, y + drop];
    return [
      svg`<path d="${line([[x, y], end])}" stroke="${colours.orange}" stroke-width="1.2"/>`,
      dot([x, y], 3.5),
      text(name, [end[0] - 3, end[1] + 5], { size: 15, font: 'bold', anchor: 'end' }),
    ];
  };
  return svg`${frame(left, top, right, bottom, svg`fill="${colours.deep}"`)}${shore}
    ${frame(left, top, right, bottom, outlined)}
    ${text(t('map-denmark'), [left + 8, top + 20], { colour: colours.gold })}
    ${[place('Thy', -6), place('Mors', 10), place('Fanø', 0)]}`;
}

/** Jæren, and the part of Denmark that the inset shows. */
function homes(t: Messages): Html {
  const onMap = (point: Point) => at(north, denmark.invert?.(point) ?? point);
  const [left, top] = onMap([INSET.left, INSET.top]);
  const [right, bottom] = onMap([INSET.right, INSET.bottom]);
  const [x, y] = at(north, places.Jæren);
  return svg`${frame(left, top, right, bottom, outlined)}
    ${[places.Thy, places.Mors, places.Fanø].map((place) => dot(at(north, place), 3))}
    ${named(t('map-denmark'), 'daldøs', [left - 6, top + 46])}
    ${dot([x, y], 7)}${named('Jæren', 'daldøsa', [x - 14, y - 10])}`;
}

/** The sources give sáhkku no borders, so its area fades out. */
function landWithSahkku(t: Messages, shore: Html): Html {
  const [x, y] = at(north, [24, 68.7]);
  const stop = (offset: number, opacity: number) =>
    svg`<stop offset="${offset}" stop-color="${colours.orange}" stop-opacity="${opacity}"/>`;
  const lettering = { colour: colours.ink, anchor: 'middle' } as const;
  return svg`<radialGradient id="area">${[stop(0.5, 0.7), stop(1, 0)]}</radialGradient>
    <clipPath id="land">${shore}</clipPath>
    <g clip-path="url(#land)"><rect width="${WIDTH}" height="${HEIGHT}" fill="${colours.sand}"/>
    <ellipse rx="124" ry="88" fill="url(#area)" transform="translate(${x - 6} ${y - 8})rotate(-28)"/></g>
    ${text('sáhkku', [x + 4, y + 4], { ...lettering, size: 19, font: 'serif' })}
    ${text(t('map-sami'), [x + 4, y + 23], lettering)}`;
}

/** No route is known. The dots only lead north from the edge, where an arrow points on to tâb. */
function tab(t: Messages): Html {
  const ink = { colour: colours.ink };
  const right = { ...ink, anchor: 'end' } as const;
  // A pale rim shows the dots where they cross the sea.
  const dots = (colour: string, size: number) =>
    svg`<path d="M282 531C282 466 266 408 242 358" stroke="${colour}" stroke-width="${size}" stroke-dasharray="0 9"/>`;
  return svg`<g stroke="${colours.red}" stroke-width="3">
    ${dots(colours.sand, 7)}${dots(colours.red, 4.5)}
    ${arrowhead([238, 350], -116)}<path d="M282 542v40"/>${arrowhead([282, 582], 90)}
    </g>
    ${text('tâb', [268, 542], { ...right, size: 19, font: 'serif' })}
    ${text(t('map-tab'), [268, 561], { ...right, width: 150 })}
    ${text(t('map-varangians'), [293, 514], { ...ink, width: 120 })}`;
}

export function mapPlate(t: Messages): Plate {
  land ??= {
    north: coast(world(), north),
    denmark: coast(countries('Denmark', 'Germany'), denmark),
  };
  return {
    title: t('map-title'),
    alt: t('map-alt'),
    height: HEIGHT,
    drawing: svg`${[landWithSahkku(t, land.north), tab(t), homes(t), inset(t, land.denmark)]}`,
    notes: [t('map-note'), t('map-credit')],
  };
}
