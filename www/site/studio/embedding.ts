// From a form's contents to what a snippet is written from.

import { matchLanguage } from '../../locales/languages.ts';
import type { Embedding } from '../snippets.ts';
import { describe, hasPlaceFor, type Kind, type Values } from './kinds.ts';
import type { Setup } from './setup.ts';

/** An absolute address on the web, or nothing where the text cannot be one. */
export function webAddress(typed: string, base: string): string | undefined {
  try {
    const address = new URL(typed.trim().replace(/^www\./, 'https://$&'), base);
    return /^https?:$/.test(address.protocol) ? address.href : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Where the article will be is unknown, so a relative folder counts from the top of this site.
 * The address of a page or the script in the folder does as well as the folder's own.
 */
export function folderAddress(typed: string, ownFolder: string): string | undefined {
  if (!typed.trim()) return ownFolder;
  const path = typed
    .trim()
    .replace(/(?<=^|\/)(index\.html|embed\.html|daldosa\.js)?([?#].*)?$/, '');
  const address = webAddress(path, new URL('/', ownFolder).href);
  return address && !/[?#]/.test(address) ? address.replace(/[^/]$/, '$&/') : undefined;
}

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
  const { height, fallback, ...attributes } = Object.fromEntries(filled);
  if (attributes.src) attributes.src = webAddress(attributes.src, folder) ?? attributes.src;

  const language = matchLanguage(attributes.lang) ?? pageLanguage;
  const own = fallback ?? attributes.alt;
  return {
    folder,
    attributes,
    height: height && /^\d+$/.test(height) ? Number(height) : undefined,
    fallback: own ? { text: own } : { ...fallbacks[language], language },
  };
}
