// What the history page's pictures share. Each is a whole SVG file with its own title and sea, so
// that it suits either theme and can be used elsewhere. None has styles, which a policy may refuse.

import { svg, type Html } from '../../html.ts';

export type Point = [x: number, y: number];

export const WIDTH = 420;
export const MARGIN = 20;
/** The smallest lettering. It is 12 px where the picture fills a phone of 360 px. */
export const SMALL = 14;
/** The distance between lines, in ems. */
const LEADING = 1.3;

export const colours = {
  sea: '#1f4758',
  deep: '#17394a',
  cream: '#fff6df',
  mist: '#bfd6dc',
  gold: '#f3c77b',
  sand: '#e9d9b2',
  ink: '#2b2016',
  orange: '#e2793f',
  red: '#a32d18',
};

const FONTS = {
  plain: svg``,
  bold: svg` font-weight="bold"`,
  serif: svg` font-family="Georgia, serif" font-weight="bold"`,
};

interface Lettering {
  size?: number;
  colour?: string;
  font?: keyof typeof FONTS;
  anchor?: 'start' | 'middle' | 'end';
  /** The width at which lines break. */
  width?: number;
}

export const rounded = (length: number): number => Math.round(length * 10) / 10;

export const line = (points: Point[]): string =>
  `M${points.map((point) => point.map(rounded).join(' ')).join(' ')}`;

/** The reader's fonts are unknown, so this allows for letters as wide as Verdana's. */
function wrap(words: string, { size = SMALL, font = 'plain', width = Infinity }: Lettering) {
  const most = width / (size * (font === 'plain' ? 0.55 : 0.63));
  const lines: string[] = [];
  for (const word of words.split(' ')) {
    const last = lines.at(-1);
    if (last && last.length + word.length < most) lines.splice(-1, 1, `${last} ${word}`);
    else lines.push(word);
  }
  return lines;
}

export const heightOf = (words: string, lettering: Lettering): number =>
  wrap(words, lettering).length * (lettering.size ?? SMALL) * LEADING;

/** Words whose first line stands at a point. */
export function text(words: string, [x, y]: Point, lettering: Lettering = {}): Html {
  const { size = SMALL, colour = colours.cream, font = 'plain', anchor } = lettering;
  const lines = wrap(words, lettering).map(
    (it, at) => svg`<text x="${rounded(x)}" y="${rounded(y + at * size * LEADING)}">${it}</text>`,
  );
  const anchored = anchor && svg` text-anchor="${anchor}"`;
  return svg`<g font-size="${size}" fill="${colour}"${FONTS[font]}${anchored}>${lines}</g>`;
}

/** An open arrowhead with its tip at a point. Its bearing is in degrees, clockwise from east. */
export const arrowhead = ([x, y]: Point, bearing: number): Html =>
  svg`<path d="M-7-5 0 0-7 5" transform="translate(${rounded(x)} ${rounded(y)})rotate(${Math.round(bearing)})"/>`;

export interface Plate {
  title: string;
  /** The text alternative. */
  alt: string;
  /** The height of the drawing, whose top lies under the title. */
  height: number;
  drawing: Html;
  /** The hedges and credits, which must go wherever the picture goes. */
  notes: string[];
}

export function plateFile({ title, alt, height, drawing, notes }: Plate, language: string): string {
  const small = { colour: colours.mist, width: WIDTH - 2 * MARGIN };
  let bottom = height + 10;
  const foot = notes.map((note) => {
    const top = bottom;
    bottom += heightOf(note, small);
    return text(note, [MARGIN, top + SMALL], small);
  });
  const whole = Math.round(bottom + 13);
  return svg`<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${whole}" viewBox="0 0 ${WIDTH} ${whole}" role="img" xml:lang="${language}" fill="none" stroke-linecap="round" stroke-linejoin="round" font-family="Helvetica, Arial, sans-serif">
    <title>${title}</title>
    <desc>${alt}</desc>
    <rect width="${WIDTH}" height="${whole}" fill="${colours.sea}"/>
    ${drawing}
    ${text(title, [MARGIN, 40], { size: 22, font: 'serif' })}
    <rect y="${height}" width="${WIDTH}" height="${whole - height}" fill="${colours.deep}"/>
    ${foot}
    </svg>`.markup;
}
