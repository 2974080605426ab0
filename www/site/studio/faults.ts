// What the form itself refuses. Whatever the element refuses, the preview reports.

import { OBSERVED } from '../../element/attributes.ts';
import { languageNames } from '../../locales/languages.ts';
import { hasForeignRecord, isTooLong, type Embedding } from '../snippets.ts';
import { webAddress } from './embedding.ts';
import type { Kind, Values } from './kinds.ts';
import type { Say, Setup } from './setup.ts';
import type { Method } from './work.ts';

/** Each message by the name of the field that it is about. */
export type Faults = Record<string, string>;

const RANGES = {
  height: { least: 320, most: 2000 },
  figureHeight: { least: 100, most: 2000 },
  seconds: { least: 5, most: 3600 },
};

const isWithin = (text: string, { least, most }: typeof RANGES.height) =>
  /^\d+$/.test(text.trim()) && Number(text) >= least && Number(text) <= most;

/** Anyone can send her a link to this page, so it must not put their code into her article. */
const isPlainName = (name: string) => /^(?!on|srcdoc$)[a-z][\w:.-]*$/.test(name);

export function formFaults(kind: Kind, values: Values, folder: string, say: Say): Faults {
  const { height = '', kiosk = '', src = '' } = values;
  const faults: Faults = {};
  const heights = kind === 'figure' ? RANGES.figureHeight : RANGES.height;
  if (!isWithin(height, heights) && (kind !== 'figure' || height.trim()))
    faults.height = say('fault-height', heights);
  if (kind === 'kiosk' && !isWithin(kiosk, RANGES.seconds))
    faults.kiosk = say('fault-seconds', RANGES.seconds);
  if (src.trim() && !webAddress(src, folder)) faults.src = say('fault-src');
  const unsafe = Object.keys(values).filter((name) => !isPlainName(name));
  if (unsafe.length > 0) faults.extras = say('fault-attribute', { names: unsafe.join(', ') });
  return faults;
}

/** What embed.html would refuse or leave out. */
export function frameFaults(embedding: Embedding, say: Say): string[] {
  return [
    hasForeignRecord(embedding) && say('fault-foreign'),
    embedding.attributes.relay && say('fault-relay'),
    isTooLong(embedding) && say('fault-long'),
  ].filter((fault): fault is string => Boolean(fault));
}

/** What she should know where "As the article" cannot be done. */
export const frameWarning = ({ attributes }: Embedding, { language }: Setup, say: Say): string =>
  attributes.lang ? '' : say('frame-language', { language: languageNames[language] });

/** The values that the way of pasting has no means to carry. */
export function leftOut(method: Method, values: Values): string[] {
  const given = Object.keys(values).filter((name) => values[name]?.trim());
  if (method === 'iframe') return given.filter((name) => name === 'fallback');
  if (method === 'script') return [];
  const carried = ['height', ...OBSERVED.filter((name) => name !== 'relay')];
  return given.filter((name) => !carried.includes(name));
}
