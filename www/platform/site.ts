import { gamePageIn, type Language } from '../locales/languages.ts';

/** Set by the bundler: the way from the running script to the top of the site. */
declare const PATH_TO_SITE: string;

/** The folder that the built site is served from, wherever the embedding page is. */
export const site = { root: new URL(PATH_TO_SITE, import.meta.url) } as const;

/** The address of a file, given its path from the top of the site. */
export const fileAt = (path: string): URL => new URL(path, site.root);

/** The game page's address with this fragment, and with its link preview in this language. */
export const addressOf = (fragment: string, language: Language = 'en'): string =>
  fileAt(`${language === 'en' ? '' : gamePageIn(language)}#${fragment}`).href;
