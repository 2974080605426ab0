import { download } from '../platform/download.ts';
import { fileAt } from '../platform/site.ts';
import { type Language, languages } from './languages.ts';
import { format, type Pattern, type Values } from './pattern.ts';

/** Each language has a file for each part, fetched when that part is first needed. */
export type Catalogue =
  | 'game'
  | 'faults'
  | 'menu'
  | 'replay'
  | 'learn'
  | 'coach'
  | 'friend'
  | 'studio'
  | 'kiosk'
  | 'figure';

export type Say = (key: string, values?: Values) => string;

type Patterns = Record<string, Pattern | undefined>;

/** Set by the bundler: the path of each catalogue's JSON. */
declare const CATALOGUES: Record<Language, Record<Catalogue, string>>;

/** The downloads that are running or have succeeded, shared by all elements. */
const downloads = new Map<string, Promise<void>>();
const loaded: Partial<Record<Language, Patterns>> = {};

/** Chromium has no number or date formats for Nynorsk, and would fall back to English ones. */
const localesOf = (language: Language): string[] => (language === 'nn' ? ['nn', 'nb'] : [language]);

async function downloadCatalogue(language: Language, part: Catalogue): Promise<void> {
  const bytes = await download(fileAt(CATALOGUES[language][part]));
  const patterns = JSON.parse(new TextDecoder().decode(bytes)) as Patterns;
  Object.assign((loaded[language] ??= Object.create(null) as Patterns), patterns);
}

function load(language: Language, part: Catalogue): Promise<void> {
  const key = `${language}/${part}`;
  const loading = downloads.get(key) ?? downloadCatalogue(language, part);
  downloads.set(key, loading);
  loading.catch(() => downloads.delete(key));
  return loading;
}

/** One element's words. It changes language only once all the parts in use have arrived. */
export class Messages {
  language: Language = 'en';
  wanted: Language = 'en';
  private readonly parts = new Set<Catalogue>(['game']);

  readonly say: Say = (key, values = {}) =>
    format(loaded[this.language]?.[key] ?? key, values, this.locales);

  /** For formatting numbers and dates. */
  get locales(): string[] {
    return localesOf(this.language);
  }

  async speak(language: Language): Promise<void> {
    this.wanted = language;
    // More parts can be asked for while these load.
    for (let count = 0; count !== this.parts.size;) {
      count = this.parts.size;
      await Promise.all([...this.parts].map((part) => load(language, part)));
    }
    if (this.wanted === language) this.language = language;
  }

  /** Downloads these catalogues in every language, for use offline. One that fails is tried again when needed. */
  async prefetch(parts: Catalogue[]): Promise<void> {
    await Promise.allSettled(languages.flatMap((it) => parts.map((part) => load(it, part))));
  }

  readonly need = async (part: Catalogue): Promise<void> => {
    const isNew = !this.parts.has(part);
    this.parts.add(part);
    try {
      await this.speak(this.wanted);
    } catch (why) {
      if (isNew) this.parts.delete(part);
      throw why;
    }
  };
}
