// The figures of the reading pages. `npm run figures` draws them into www/reading/.

import { join } from 'node:path';
import { www } from '../../paths.ts';
import { examples, principles, type Principle } from './principles.ts';

/** The options of `daldosa diagram`. The arrows are the moves of the position's dice. */
export interface Figure {
  position: string;
  arrows?: string;
  marks?: string;
  route?: string;
}

export const figures = {
  start: { position: 'aaaaaaaaaaaa/............./bbbbbbbbbbbb a -' },
  route: { position: '...........A/............./.....b...... a -', route: 'a' },
  wake: { position: 'aaaaaaaaaaaa/............./bbbbbbbbbbbb a 13', arrows: 'a1-m1 m1-m4' },
  capture: { position: '..aaaaaaaaaa/..A.B.B....../..bbbbbbbbbb a 4', arrows: 'm3xm7' },
  blocked: {
    position: '..aaaaaaaaaa/..A.A.....B../.bbbbbbbbbbb a 3',
    arrows: 'm5-m8',
    marks: 'm3',
  },
  twice: { position: '.aaaaaaaaaaa/.A.B..B....../..bbbbbbbbbb a 23', arrows: 'm2xm4 m4xm7' },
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

/** Each figure is drawn three times. On a phone, a narrower drawing keeps its letters large. */
export const editions = {
  wide: [],
  narrow: ['--width', '360'],
  lines: ['--line-art'],
} satisfies Record<string, string[]>;

export type Edition = keyof typeof editions;

/** What the board sheet shows, by the names of `daldosa diagram --paper`. */
export const paperParts = ['board', 'die'] as const;

export type DrawingName =
  `${FigureName}-${Edition}` | `${ExampleName}-wide` | `paper-${(typeof paperParts)[number]}`;

export const previewFile = join(www, 'reading', 'figures', 'preview.png');

export const figureFile = (name: string): string => join(www, 'reading', 'figures', `${name}.svg`);

export const withoutLettering = (svg: string): string => svg.replace(/<text .*?<\/text>/g, '');
