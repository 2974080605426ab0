/** Each language by its own name. */
export const languageNames = {
  nb: 'Norsk bokmål',
  nn: 'Norsk nynorsk',
  da: 'Dansk',
  en: 'English',
  fr: 'Français',
};

export type Language = keyof typeof languageNames;

export const languages = Object.keys(languageNames) as Language[];

/** The game page that opens, and has its link preview, in a language. From the top of the site. */
export const gamePageIn = (language: Language): string => `${language}/play.html`;

/** The first of these tags that names a language of ours. */
export function matchLanguage(...tags: (string | null | undefined)[]): Language | undefined {
  return tags
    .map((tag) => tag?.toLowerCase().split('-')[0])
    .map((code) => languages.find((language) => language === (code === 'no' ? 'nb' : code)))
    .find(Boolean);
}
