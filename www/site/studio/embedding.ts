// From a form's contents to what a snippet is written from.

import { matchLanguage } from '../../locales/languages.ts';
import type { Embedding } from '../snippets.ts';
import { describe, hasPlaceFor, type Kind, type Values } from './kinds.ts';
import type { Setup } from './setup.ts';

/** The start of an address whose scheme was left out, such as `example.org/` or `localhost:8080/`. */
const SITE = /^([\p{L}\d-]+\.)+\p{L}[\p{L}\d-]+(:\d+)?\//u;
const MACHINE = /^(localhost|\d+(\.\d+){3}|[\w-]+(?=:))(:\d+)?\//i;

function withScheme(text: string): string {
  const mended = text.replace(/^(https?)(:\/*|;?\/\/)/i, '$1://');
  if (SITE.test(mended)) return `https://${mended}`;
  return MACHINE.test(mended) ? `http://${mended}` : mended;
}

/** An absolute address on the web, or nothing where the text cannot be one. */
export function webAddress(typed: string, base: string): string | undefined {
  try {
    const address = new URL(withScheme(typed.trim()), base);
    return /^https?:$/.test(address.protocol) ? address.href : undefined;
  } catch {
    return undefined;
  }
}

/** An iframe or a full screen cannot see an article's language, so it is given this page's. */
export const framed = (embedding: Embedding, { language }: Setup): Embedding => ({
  ...embedding,
  attributes: { ...embedding.attributes, lang: embedding.attributes.lang ?? language },
});

export function embeddingOf(
  kind: Kind,
  values: Values,
  folder: string,
  { fallbacks, language: pageLanguage }: Pick<Setup, 'fallbacks' | 'language'>,
): Embedding {
  const { mode } = describe(kind);
  const filled = Object.entries({ ...(mode && { mode }), ...values })
    .map(([name, value]) => [name, value.trim()] as const)
    // An attribute such as `hidden` means something without a value, but an empty field does not.
    .filter(([name, value]) => value || !hasPlaceFor(kind, name));
  const { height, shape, fallback, ...attributes } = Object.fromEntries(filled);
  if (attributes.src) attributes.src = webAddress(attributes.src, folder) ?? attributes.src;

  const language = matchLanguage(attributes.lang) ?? pageLanguage;
  const own = fallback ?? attributes.alt;
  return {
    folder,
    attributes,
    height: height && /^\d+$/.test(height) ? Number(height) : undefined,
    ...(shape && { shape }),
    fallback: own ? { text: own } : { ...fallbacks[language], language },
  };
}
