// What the reading pages are made of.

import type { Language } from '../../../www/locales/languages.ts';
import { elementTag, type Attributes } from '../../../www/site/snippets.ts';
import { html, raw, type Html } from '../html.ts';
import type { Messages } from '../messages.ts';
import {
  figures,
  type DrawingName,
  type ExampleName,
  type Figure,
  type FigureName,
} from './figures.ts';

export interface Image {
  address: string;
  width: number;
  height: number;
}

/** One language's messages, and where the drawings are. */
export interface Material {
  language: Language;
  t: Messages;
  image: (name: DrawingName, options?: { isLettered: boolean }) => Image;
  /** Adds an SVG file that the build has drawn. */
  publish: (name: string, svg: string) => Image;
}

export const FACES = ['X', 'II', 'III', 'IIII'];

/** Text in which the names of web sites are links. */
function linked(text: string): Html {
  const link = (site: string) => html`<a class="site" href="https://${site}/">${site}</a>`;
  const pieces = text.split(/\b((?:[a-z]+\.)+(?:com|org))\b/);
  return html`${pieces.map((piece, at) => (at % 2 ? link(piece) : piece))}`;
}

/** A message, with what stands between stars in italics. */
export function prose(message: string): Html {
  const pieces = message.split('*');
  return html`${pieces.map((text, at) => (at % 2 ? html`<i>${text}</i>` : linked(text)))}`;
}

export const imageTag = ({ address, width, height }: Image, alt: string): Html =>
  html`<img src="${address}" width="${width}" height="${height}" alt="${alt}" />`;

export const drawing = ({ image }: Material, name: DrawingName, alt: string): Html =>
  imageTag(image(name), alt);

/** With `live`, an element that also has these attributes takes the drawing's place on a screen. */
export function figure(material: Material, name: FigureName, live?: Attributes): Html {
  const { t, image } = material;
  const { position, route, crop }: Figure = figures[name];
  const alt = t(`figure-${name}-alt`);
  const source = ({ address, width, height }: Image) =>
    html`<source
      media="(max-width: 34rem)"
      srcset="${address}"
      width="${width}"
      height="${height}"
    />`;
  const attributes = {
    mode: 'diagram',
    position,
    ...(route && { route }),
    ...(crop && { crop }),
    ...live,
    alt,
  };
  const element = elementTag({
    folder: '../',
    attributes,
    height: undefined,
    fallback: { text: '' },
  });
  return html`<figure class="${crop ? 'cropped' : ''}">
    <div class="on-screen ${live ? 'live' : ''} ${live?.labels ? 'labelled' : ''}">
      <picture>
        ${crop ? '' : source(image(`${name}-narrow`))} ${drawing(material, `${name}-wide`, alt)}
      </picture>
      ${live ? raw(element) : ''}
    </div>
    <div class="on-paper">${drawing(material, `${name}-lines`, alt)}</div>
    <figcaption>${t(`figure-${name}-caption`)}</figcaption>
  </figure>`;
}

export function exampleFigure(
  material: Material,
  name: ExampleName,
  alt: string,
  caption: string,
): Html {
  return html`<figure>
    ${drawing(material, `${name}-wide`, alt)}
    <figcaption>${caption}</figcaption>
  </figure>`;
}

/** Rules that follow each other, under the numbers of docs/rules.md. */
export function numberedRules(t: Messages, ...numbers: [number, ...number[]]): Html {
  return html`<ol class="numbered" start="${numbers[0]}">
    ${numbers.map((number) => html`<li id="rule-${number}">${t(`rule-${number}`)}</li>`)}
  </ol>`;
}

/** A list of contents, and then the sections. */
export function chapters(
  t: Messages,
  sections: Record<string, Html[]>,
  heading = (name: string) => t(`${name}-heading`),
): Html {
  const entry = (name: string) => html`<li><a href="#${name}">${heading(name)}</a></li>`;
  const section = ([name, content]: [string, Html[]]) =>
    html`<section id="${name}">
      <h2>${heading(name)}</h2>
      ${content}
    </section>`;
  return html`<nav class="contents" aria-labelledby="contents">
      <p class="tag" id="contents">${t('contents')}</p>
      <ul>
        ${Object.keys(sections).map(entry)}
      </ul>
    </nav>
    <div class="chapters">${Object.entries(sections).map(section)}</div>`;
}
