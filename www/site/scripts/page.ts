import { matchLanguage, type Language } from '../../locales/languages.ts';
import { recall, remember } from './choices.ts';

/** Calls back once the page is parsed, which is before daldosa.js runs. */
export function whenParsed(callback: () => void): void {
  document.addEventListener('readystatechange', callback, { once: true });
}

/** A part of the page that the build is known to have written. */
export function part<Kind extends Element>(selector: string, kind: new () => Kind): Kind {
  const found = document.querySelector(selector);
  if (!(found instanceof kind)) throw new Error(`The page has no ${selector}`);
  return found;
}

/** The language in the query, else that of the page's folder, else the one chosen before. */
export const chosenLanguage = (folder?: string): Language | undefined =>
  matchLanguage(new URLSearchParams(location.search).get('lang'), folder, recall('lang'));

export const browserLanguage = (): Language => matchLanguage(...navigator.languages) ?? 'en';

/** The picker is a list of links. This remembers the choice, and closes it as a menu would close. */
export function watchLanguagePicker(onPick?: (language: string, click: Event) => void): void {
  const opened = () => document.querySelector<HTMLDetailsElement>('.languages[open]');
  document.addEventListener('click', (click) => {
    const picker = opened();
    if (!picker || !(click.target instanceof Element)) return;
    const link = click.target.closest<HTMLAnchorElement>('.languages a');
    if (link || !picker.contains(click.target)) picker.open = false;
    if (!link) return;
    remember('lang', link.hreflang);
    onPick?.(link.hreflang, click);
  });
  document.addEventListener('keydown', ({ key }) => {
    const picker = opened();
    if (!picker || key !== 'Escape') return;
    picker.open = false;
    picker.querySelector('summary')?.focus();
  });
}
