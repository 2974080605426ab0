import { type Language, matchLanguage } from './languages.ts';

/** The nearest `lang` in the page, else the browser's, else English. */
export function languageOf(element: Element): Language {
  const tags = [];
  for (
    let node: Node | null = element;
    node;
    node = node.parentNode ?? (node as Partial<ShadowRoot>).host ?? null
  ) {
    const { lang } = node as Partial<HTMLElement>;
    if (lang) tags.push(lang);
  }
  return matchLanguage(tags[0], ...navigator.languages) ?? 'en';
}

/** Calls back when any `lang` in the element's page changes, until the returned function is called. */
export function watchLanguage({ ownerDocument }: Element, changed: () => void): () => void {
  const observer = new MutationObserver(changed);
  observer.observe(ownerDocument, { subtree: true, attributeFilter: ['lang'] });
  return () => observer.disconnect();
}
