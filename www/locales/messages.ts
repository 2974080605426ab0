import { imported } from '../platform/download.ts';
import type { Language } from './languages.ts';
import { format, type Pattern, type Values } from './pattern.ts';

/** Each language has a file for each part, fetched when that part is first needed. */
export type Catalogue =
  'game' | 'faults' | 'menu' | 'replay' | 'learn' | 'coach' | 'friend' | 'studio' | 'kiosk';

export type Say = (key: string, values?: Values) => string;

type Patterns = Record<string, Pattern | undefined>;

interface File {
  default: Patterns;
  others?: Partial<Record<Catalogue, () => Promise<File>>>;
}

/** By language and catalogue. */
const files: Partial<Record<string, File>> = {};
const loaded: Partial<Record<Language, Patterns>> = {};

/** Chromium has no number or date formats for Nynorsk, and would fall back to English ones. */
const localesOf = (language: Language): string[] => (language === 'nn' ? ['nn', 'nb'] : [language]);

async function load(language: Language, part: Catalogue): Promise<File> {
  const fetchFile = async (): Promise<File> =>
    part === 'game'
      ? (import(`./${language}/game.ftl`) as Promise<File>)
      : ((await load(language, 'game')).others?.[part]?.() ?? { default: {} });
  const file = (files[language + part] ??= await imported(fetchFile()));
  Object.assign((loaded[language] ??= Object.create(null) as Patterns), file.default);
  return file;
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
