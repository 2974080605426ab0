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
  /** The aspect ratio of a figure with a crop or labels, in hundredths such as `118/100`. */
  shape?: string;
  /**
   * What the reader is told until the script has run, or if it never does. `open` and `link` are
   * the words of the links to the element on a page of its own, and to the rules.
   */
  fallback: { text: string; open?: string; link?: string; language?: string };
}

/** Apache and nginx refuse a longer request unless they are told otherwise. */
const LONGEST_ADDRESS = 8000;

/** Site systems put tags of their own at line breaks, also inside an attribute. */
const onOneLine = (text: string) => escape(text).replaceAll('\n', '&#10;');

const written = (attributes: Attributes) =>
  Object.entries(attributes)
    .map(([name, value]) => `${name}="${onOneLine(value)}"`)
    .join(' ');

function style({ attributes, height, shape = '17/6' }: Embedding, ...more: string[]): string {
  const size = height === undefined ? `aspect-ratio:${shape}` : `height:${height}px`;
  return ['display:block', size, ...more, attributes.style].filter(Boolean).join(';');
}

/** The element alone, for a page that loads the script and reserves the height by itself. */
export function elementTag(embedding: Embedding): string {
  const { folder, attributes, fallback } = embedding;
  const { text, open, link, language = 'en' } = fallback;
  const anchor = (words: string | undefined, address: string | undefined) =>
    words && address && `<a href="${escape(address)}">${escape(words)}</a>`;
  const links = [
    anchor(open, ownPage({ ...embedding, attributes: { ...attributes, lang: language } })),
    anchor(link, `${folder}${language}/rules.html`),
  ];
  const children = [onOneLine(text), links.filter(Boolean).join(' · ')].filter(Boolean).join(' ');
  return `<daldosa-game ${written(attributes)}>${children}</daldosa-game>`;
}

/** A page beside the files needs no CORS header, and no leave from the article's policy. */
function ownPage(embedding: Embedding): string | undefined {
  if (hasForeignRecord(embedding)) return undefined;
  if (!isTooLong(embedding)) return embedAddress(embedding);
  // A fragment is never sent to the server, so it has room for any game.
  const { game = '', lang = '' } = embedding.attributes;
  return /^v\d+\./.test(game) ? `${embedding.folder}?lang=${lang}#g=${game}` : undefined;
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

/** embed.html takes a record only from its own origin. */
export const hasForeignRecord = ({ folder, attributes: { src } }: Embedding): boolean =>
  src !== undefined && !src.startsWith(new URL('/', folder).href);

export const isTooLong = (embedding: Embedding): boolean =>
  embedAddress(embedding).length > LONGEST_ADDRESS;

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
