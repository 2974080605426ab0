// Reads a snippet back. Markup is parsed in a document that runs and fetches nothing.

import { readShortcode } from '../shortcode.ts';
import { frameTitle } from '../snippets.ts';
import { classify, describe, type Kind, type Values } from './kinds.ts';
import type { Setup } from './setup.ts';
import type { Work } from './work.ts';

interface Found {
  values: Values;
  /** What the snippet tells of the method and the folder. */
  choices: Partial<Work>;
  /** Whether the text has more snippets after this one. */
  hasMore?: boolean;
}

export interface Pasted extends Found {
  kind: Kind;
}

const CURLY = `(?:[“”„«»″‘’]|&quot;|&[lr]dquo;|&[lr]aquo;|&#(?:34|171|187|822[012]|8243);)`;
/** A value in straight quotes, which is passed over, or one whose quotes an editor has curled. */
const QUOTED = new RegExp(
  String.raw`=\s*(?:"[^"]*"|${CURLY}(.*?)${CURLY}(?=\s+[\w-]+\s*=|\s*/?>))`,
  'gs',
);

/** What this page writes by itself, and so need not keep. */
const USUAL_STYLE = /^(display:block|width:100%|border:0|aspect-ratio:(17\/6|\d+\/100))$/;
const USUAL_FRAME: Values = { width: '100%', allow: 'clipboard-write', loading: 'lazy' };

const parse = (markup: string) => new DOMParser().parseFromString(markup, 'text/html');

const withStraightQuotes = (markup: string) =>
  markup.replace(QUOTED, (whole, value?: string) =>
    value === undefined ? whole : `="${value.replaceAll('"', '&quot;')}"`,
  );

/** A tag's attributes, with the height taken out of its style. */
function valuesOf(tag: Element): Values {
  const pairs = Array.from(tag.attributes, ({ name, value }) => [name, value] as const);
  const { style = '', ...values } = Object.fromEntries(pairs);
  const kept = [];
  for (const declaration of style.split(';')) {
    const compact = declaration.replace(/\s/g, '').toLowerCase();
    if (compact.startsWith('height:')) values.height = compact.replace(/^height:|px$/g, '');
    else if (compact && !USUAL_STYLE.test(compact)) kept.push(declaration.trim());
  }
  return kept.length > 0 ? { ...values, style: kept.join(';') } : values;
}

function isUsualFallback(words: string, { fallbacks, formerFallbacks }: Setup): boolean {
  const current = Object.values(fallbacks).flatMap(({ text, open, link }) => [
    `${text} ${open} · ${link}`,
    `${text} ${open}`,
    `${text} ${link}`,
  ]);
  // Site systems wrap lines, and swap one kind of space for another.
  const unspaced = (text: string) => text.replace(/\s/g, '');
  return [...current, ...formerFallbacks].map(unspaced).includes(unspaced(words));
}

function fromElement(element: Element, setup: Setup): Found {
  const values = valuesOf(element);
  const words = element.textContent.trim();
  if (words && words !== values.alt && !isUsualFallback(words, setup)) values.fallback = words;
  const script = element.ownerDocument.querySelector('script[src*="daldosa.js"]');
  const folder = script?.getAttribute('src')?.replace(/daldosa\.js[^/]*$/, '');
  return { values, choices: { method: 'script', ...(folder && { folder }) } };
}

function fromAddress(address: string): Found | undefined {
  const [, folder, query] = /^([^\s?<]*)embed\.html(?:\?([^#]*))?/.exec(address.trim()) ?? [];
  if (folder === undefined) return undefined;
  const values = Object.fromEntries(new URLSearchParams(query?.replace(/&(amp|#0?38);/g, '&')));
  return { values, choices: { method: 'iframe', ...(folder && { folder }) } };
}

function fromFrame(frame: Element): Found | undefined {
  const { src = '', ...ofFrame } = valuesOf(frame);
  const found = fromAddress(src);
  if (!found) return undefined;
  const usual: Values = { ...USUAL_FRAME, title: frameTitle(found.values) };
  const kept = Object.entries(ofFrame).filter(([name, value]) => usual[name] !== value);
  return { ...found, values: { ...Object.fromEntries(kept), ...found.values } };
}

function fromMarkup(markup: string, setup: Setup): Found | undefined {
  const page = parse(withStraightQuotes(markup));
  const [first, second] = page.querySelectorAll('daldosa-game, iframe[src*="embed.html"]');
  const found = first && (first.matches('iframe') ? fromFrame(first) : fromElement(first, setup));
  return found && { ...found, hasMore: Boolean(second) };
}

function fromShortcode(text: string): Found | undefined {
  const { attributes, height } = readShortcode(text) ?? {};
  if (!attributes) return undefined;
  return {
    values: { ...attributes, ...(height && { height: String(height) }) },
    choices: { method: 'shortcode' },
    hasMore: text.split('[daldosa').length > 2,
  };
}

/** The first script snippet, iframe, shortcode or full-screen address in a text. */
export function readSnippet(text: string, setup: Setup): Pasted | undefined {
  const found =
    fromMarkup(text, setup) ??
    fromShortcode(text) ??
    // A visual editor turns pasted markup into entities.
    fromMarkup(parse(text).body.textContent, setup) ??
    fromAddress(text);
  if (!found) return undefined;
  const { kind, values } = classify(found.values);
  const { height = '', kiosk } = describe(kind).defaults;
  // A bare `kiosk` has the usual seconds.
  if (kiosk && !values.kiosk) values.kiosk = kiosk;
  return { ...found, kind, values: { height, ...values } };
}
