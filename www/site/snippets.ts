// The markup that an editor pastes into an article.

import { OBSERVED } from '../element/attributes.ts';
import { escape } from './escape.ts';

export type Attributes = Record<string, string>;

export interface Embedding {
  /** The absolute address of the site's files, ending in a slash. */
  folder: string;
  /** The element's, and any that belong to the box round it, such as `class` and `style`. */
  attributes: Attributes;
  /** In pixels. A figure needs none: its height follows from its width. */
  height: number | undefined;
  /** What a reader without scripts is told, and the words of a link to the rules, if any. */
  fallback: { text: string; link?: string; language?: string };
}

export const FIGURE_SHAPE = 'aspect-ratio:17/6';

/** Site systems put tags of their own at line breaks, also inside an attribute. */
const onOneLine = (text: string) => escape(text).replaceAll('\n', '&#10;');

const written = (attributes: Attributes) =>
  Object.entries(attributes)
    .map(([name, value]) => `${name}="${onOneLine(value)}"`)
    .join(' ');

function style({ attributes, height }: Embedding, ...more: string[]): string {
  const size = height === undefined ? FIGURE_SHAPE : `height:${height}px`;
  return ['display:block', size, ...more, attributes.style].filter(Boolean).join(';');
}

/** The element alone, for a page that loads the script and reserves the height by itself. */
export function elementTag({ folder, attributes, fallback }: Embedding): string {
  const { text, link, language = 'en' } = fallback;
  const rules = link && `<a href="${escape(folder)}${language}/rules.html">${link}</a>`;
  const children = [onOneLine(text), rules].filter(Boolean).join(' ');
  return `<daldosa-game ${written(attributes)}>${children}</daldosa-game>`;
}

export function scriptSnippet(embedding: Embedding): string {
  const attributes = { ...embedding.attributes, style: style(embedding) };
  return [
    `<script type="module" src="${escape(embedding.folder)}daldosa.js"></script>`,
    elementTag({ ...embedding, attributes }),
  ].join('\n');
}

/** The page that shows the element alone, in an iframe or on a whole screen. */
export function embedAddress({ folder, attributes }: Embedding): string {
  const own = Object.entries(attributes).filter(([name]) => OBSERVED.includes(name));
  return `${folder}embed.html?${new URLSearchParams(own).toString()}`;
}

export const frameTitle = ({ alt }: Attributes): string => alt ?? 'Daldøsa';

export function iframeSnippet(embedding: Embedding): string {
  const { attributes, height } = embedding;
  const ofBox = Object.entries(attributes).filter(([name]) => !OBSERVED.includes(name));
  const frame = {
    src: embedAddress(embedding),
    title: frameTitle(attributes),
    // Site systems that strip styles tend to keep these two attributes.
    width: '100%',
    ...(height === undefined ? {} : { height: String(height) }),
    allow: 'clipboard-write',
    loading: 'lazy',
    ...Object.fromEntries(ofBox),
    style: style(embedding, 'width:100%', 'border:0'),
  };
  return `<iframe ${written(frame)}></iframe>`;
}
