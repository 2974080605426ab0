// What the build tells the page's script, in the `data-setup` attribute.

import type { Language } from '../../locales/languages.ts';
import type { Pattern } from '../../locales/pattern.ts';

export interface Setup {
  language: Language;
  /** The studio's catalogue, in that language. */
  messages: Record<string, Pattern>;
  /** The values of the attributes that have a fixed set of them, default first. */
  choices: Record<string, string[]>;
  /** For readers whose game does not load. An article's language need not be this page's. */
  fallbacks: Record<Language, { text: string; open: string; link: string }>;
  /** The whole standard texts of earlier snippets, which a pasted one exchanges for today's. */
  formerFallbacks: string[];
}

export type Say = (id: string, values?: Record<string, string | number>) => string;
