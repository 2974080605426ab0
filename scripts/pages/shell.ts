// What the pages have in common. They are written at build time, and read well without scripts.

import {
  gamePageIn,
  languageNames,
  languages,
  type Language,
} from '../../www/locales/languages.ts';
import { html, type Html } from './html.ts';
import { siteMessages } from './messages.ts';
import { previewTags } from './preview.ts';

/** The files that a page links to, each by its path from the top of the site. */
export interface Files {
  icon: string;
  styles: string[];
  /** Runs before the first paint, so that the theme and the language never flash. */
  script: string;
  /** For pages that show the element: daldosa.js, and the board's module, which is preloaded. */
  element?: { script: string; board: string };
}

const articleNames = ['rules', 'how-to-win', 'history', 'lesson', 'editors'] as const;
type ArticleName = (typeof articleNames)[number];

export type SheetName = `${'rules' | 'board' | 'counters' | 'work' | 'answers'}-sheet`;

/** A page of text, at `language/name.html`. */
export interface Article {
  language: Language;
  name: ArticleName | SheetName;
  title: string;
  description: string;
  body: Html;
  styles?: string[];
}

interface Page {
  language: Language;
  title: string;
  description: string;
  /** The way from the page to the top of the site. */
  top?: string;
  head?: Html;
  body: Html;
}

/** The body must hold a `#main`. Nothing is painted until then, since half a header would shift. */
export function page({ language, title, description, top = '', head, body }: Page, files: Files) {
  const element =
    files.element &&
    html`<script type="module" src="${top}${files.element.script}"></script>
      <link rel="preload" href="${top}${files.element.board}" as="fetch" crossorigin />`;
  return html`<!doctype html>
    <html lang="${language}">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${title}</title>
        <meta name="description" content="${description}" />
        <link rel="icon" href="${top}${files.icon}" type="image/svg+xml" />
        <link rel="expect" href="#main" blocking="render" />
        ${head}
        <script src="${top}${files.script}"></script>
        ${files.styles.map((path) => html`<link rel="stylesheet" href="${top}${path}" />`)}
        ${element}
      </head>
      <body>
        ${body}
      </body>
    </html> `;
}

/** Tells search engines where the page is in each language. */
export const alternates = (address: (language: Language) => string): Html[] =>
  languages.map((it) => html`<link rel="alternate" hreflang="${it}" href="${address(it)}" />`);

const globe = html`<svg viewBox="0 0 20 20" width="20" height="20" aria-hidden="true">
  <circle cx="10" cy="10" r="8" />
  <ellipse cx="10" cy="10" rx="3.5" ry="8" />
  <path d="M2.6 7h14.8M2.6 13h14.8" />
</svg>`;

export function languageList(address: (language: Language) => string, current?: Language): Html {
  const item = (language: Language) =>
    html`<li>
      <a
        href="${address(language)}"
        lang="${language}"
        hreflang="${language}"
        aria-current="${String(language === current)}"
        >${languageNames[language]}</a
      >
    </li>`;
  return html`<ul>
    ${languages.map(item)}
  </ul>`;
}

export function languagePicker(current: Language, address: (language: Language) => string): Html {
  const label = siteMessages(current)('language');
  return html`<details class="languages">
    <summary aria-label="${label}: ${languageNames[current]}">
      ${globe}<span>${languageNames[current]}</span>
    </summary>
    ${languageList(address, current)}
  </details>`;
}

/** Links to the pages of text, which lie in `folder`. */
export function articleLinks(
  language: Language,
  folder: string,
  current?: string,
  names: readonly ArticleName[] = articleNames,
): Html[] {
  const t = siteMessages(language);
  return names.map(
    (name) =>
      html`<a
        class="to-${name}"
        href="${folder}${name}.html"
        aria-current="${name === current ? 'page' : 'false'}"
        >${t(name)}</a
      >`,
  );
}

export function articlePage(article: Article, files: Files): Html {
  const { language, name, title, description } = article;
  const t = siteMessages(language);
  const game = `../${gamePageIn(language)}`;
  const translation = (other: Language) => `../${other}/${name}.html`;
  const puzzles = html`<a class="to-puzzles" href="${game}#puzzles">${t('puzzles')}</a>`;
  const links = (names?: ArticleName[]) => articleLinks(language, '', name, names);
  const body = html`<header class="masthead">
      <a class="wordmark" href="${game}"
        ><img src="../${files.icon}" alt="" /><span>Daldøsa</span></a
      >
      <nav aria-label="${t('site')}">
        <a class="to-game" href="${game}#play">${t('play')}</a>
        ${puzzles} ${links(['rules', 'how-to-win', 'history', 'editors'])}
        ${languagePicker(language, translation)}
      </nav>
    </header>
    <main id="main" class="${name}">
      <h1>${title}</h1>
      <p class="lead">${description}</p>
      ${article.body}
    </main>
    <footer>
      <p>
        <a class="button" href="${game}#play">${t('play-now')}</a>
        <a class="button quiet" href="${game}#learn">${t('learn-now')}</a>
      </p>
      <p class="links">${puzzles} ${links()} <a href="../licences.txt">${t('licences')}</a></p>
    </footer>`;
  const head = html`${alternates(translation)}${previewTags(article, '../')}`;
  return page(
    { language, title: `${title} · Daldøsa`, description, top: '../', head, body },
    { ...files, styles: [...files.styles, ...(article.styles ?? [])] },
  );
}
