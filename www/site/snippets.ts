// The markup that an editor pastes into an article.

import { escape } from './escape.ts';

export interface Embedding {
  /** Where the site's files are, ending in a slash. */
  folder: string;
  attributes: Record<string, string>;
  /** In pixels. A figure has none: its height follows from its width. */
  height: number;
  /** What a reader without scripts is told, and the words of the link to the rules. */
  fallback: { text: string; link: string };
}

const size = ({ attributes, height }: Embedding) =>
  attributes.mode === 'diagram' ? 'aspect-ratio:17/6' : `height:${height}px`;

export function scriptSnippet(embedding: Embedding): string {
  const { attributes, fallback } = embedding;
  const folder = escape(embedding.folder);
  const written = Object.entries({ ...attributes, style: `display:block;${size(embedding)}` })
    .map(([name, value]) => `${name}="${escape(value)}"`)
    .join(' ');
  const rules = `<a href="${folder}${attributes.lang ?? 'en'}/rules.html">${fallback.link}</a>`;
  const children = attributes.alt ? escape(attributes.alt) : `${fallback.text} ${rules}`;
  return [
    `<script type="module" src="${folder}daldosa.js"></script>`,
    `<daldosa-game ${written}>${children}</daldosa-game>`,
  ].join('\n');
}

export function iframeSnippet(embedding: Embedding): string {
  const { folder, attributes } = embedding;
  const src = escape(`${folder}embed.html?${new URLSearchParams(attributes).toString()}`);
  const title = escape(attributes.alt ?? 'Daldøsa');
  const style = `display:block;width:100%;${size(embedding)};border:0`;
  // Site systems that strip styles tend to keep these two attributes.
  const height = attributes.mode === 'diagram' ? '' : ` height="${embedding.height}"`;
  return `<iframe src="${src}" title="${title}" width="100%"${height} style="${style}" allow="clipboard-write" loading="lazy"></iframe>`;
}
