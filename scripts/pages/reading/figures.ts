// The figures of the reading pages. `npm run figures` draws them into www/reading/.

import { join } from 'node:path';
import { readyFigures } from '../../../www/site/studio/ready-figures.ts';
import { www } from '../../paths.ts';
import { examples, principles, type Principle } from './principles.ts';

/** The options of `daldosa diagram`. The arrows are the moves of the position's dice. */
export interface Figure {
  position: string;
  arrows?: string;
  marks?: string;
  route?: string;
  crop?: string;
}

const { raid } = readyFigures('');

export const figures = {
  start: { position: 'aaaaaaaaaaaa/............./bbbbbbbbbbbb a -' },
  route: { position: '...........A/............./.....b...... a -', route: 'a' },
  wake: {
    position: 'aaaaaaaaaaaa/............./bbbbbbbbbbbb a 13',
    arrows: 'a1-m1 m1-m4',
    crop: '1-5',
  },
  capture: {
    position: '..aaaaaaaaaa/..A.B.B....../..bbbbbbbbbb a 4',
    arrows: 'm3xm7',
    crop: '1-8',
  },
  blocked: {
    position: '..aaaaaaaaaa/..A.A.....B../.bbbbbbbbbbb a 3',
    arrows: 'm5-m8',
    marks: 'm3',
    crop: '1-8',
  },
  twice: { position: raid.position, arrows: raid.loop, crop: raid.crop },
  raid: { position: '....aaaaaaaa/........B..../...b.Abbb... b -', marks: 'b4' },
  danish: { position: 'aaaaaaaaaaaaaaaa/................./bbbbbbbbbbbbbbbb a -' },
  set: { position: '.A.aaa.a.Baa/.A..B...A..../.B.bbbbb.b.. a 13' },
} satisfies Record<string, Figure>;

export type FigureName = keyof typeof figures;

/** A principle has a figure where it holds, and one where it fails. These are drawn only once,
 * so that the WordPress plugin stays within PHP's usual upload limit. */
export type ExampleName = `${Principle}-${'holds' | 'fails'}`;

export const exampleFigures = principles.flatMap((principle) =>
  (['holds', 'fails'] as const).map((kind): [ExampleName, Figure] => {
    const { position, best } = examples[principle][kind];
    return [`${principle}-${kind}`, { position, arrows: best }];
  }),
);

export type Edition = 'wide' | 'narrow' | 'lines';

/**
 * The options of each drawing of a figure. On a phone, a narrower drawing of the whole boat keeps
 * its letters large. Paper has room for the whole boat.
 */
export function editionsOf({ crop }: Figure): Partial<Record<Edition, string[]>> {
  const lines = ['--line-art'];
  return crop ? { wide: ['--crop', crop], lines } : { wide: [], narrow: ['--width', '360'], lines };
}

/** What the board sheet shows, by the names of `daldosa diagram --paper`. */
export const paperParts = ['board', 'die'] as const;

export type DrawingName =
  `${FigureName}-${Edition}` | `${ExampleName}-wide` | `paper-${(typeof paperParts)[number]}`;

export const previewFile = join(www, 'reading', 'figures', 'preview.png');

export const figureFile = (name: string): string => join(www, 'reading', 'figures', `${name}.svg`);

export const withoutLettering = (svg: string): string => svg.replace(/<text .*?<\/text>/g, '');
