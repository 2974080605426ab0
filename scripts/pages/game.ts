import { languages, type Language } from '../../www/locales/languages.ts';
import { html, type Html } from './html.ts';
import { siteMessages } from './messages.ts';
import { previewTags } from './preview.ts';
import { articleLinks, languagePicker, page, type Files } from './shell.ts';

/** The page holds the links in every language, and the style sheet shows the page's own. */
function navigation(language: Language): Html {
  const t = siteMessages(language);
  return html`<nav lang="${language}" aria-label="${t('site')}" data-title="${t('game-title')}">
    <a href="#learn">${t('learn')}</a>
    <a href="#puzzles">${t('puzzles')}</a>
    ${articleLinks(language, `${language}/`, undefined, ['rules', 'history'])}
    ${languagePicker(language, (other) => `?lang=${other}`)}
  </nav>`;
}

function footerLinks(language: Language): Html {
  return html`<p lang="${language}">
    ${articleLinks(language, `${language}/`)}
    <a href="licences.txt">${siteMessages(language)('licences')}</a>
  </p>`;
}

/** What stands in the element where it cannot run. */
function fallback(): Html {
  const line = (language: Language) => {
    const t = siteMessages(language);
    return html`<p lang="${language}">
      ${t('needs-scripts')} <a href="${language}/rules.html">${t('read-rules')}</a>
    </p>`;
  };
  return html`<div class="fallback">${languages.map(line)}</div>`;
}

const english = siteMessages('en');
const about = {
  language: 'en',
  title: english('game-title'),
  description: english('game-description'),
} as const;

export function gamePage(files: Files, touchIcon: string, more?: Html): Html {
  const head = html`<meta name="theme-color" content="#f4efe4" />
    <link rel="manifest" href="manifest.webmanifest" />
    <link rel="apple-touch-icon" href="${touchIcon}" />
    ${previewTags(about, '')}`;
  const body = html`<header class="masthead">
      <h1 class="wordmark"><img src="${files.icon}" alt="" /><span>Daldøsa</span></h1>
      ${languages.map(navigation)}
    </header>
    <main id="main">
      <daldosa-game save="daldosa" opponent="2" auto="guided" speaker>${fallback()}</daldosa-game>
    </main>
    <footer>${languages.map(footerLinks)}</footer>
    ${more}`;
  return page({ ...about, head, body }, files);
}

export function embedPage(files: Files): Html {
  const refusal = (language: Language) =>
    html`<p lang="${language}" hidden>${siteMessages(language)('foreign-record')}</p>`;
  const body = html`<main id="main">
    <h1 class="unseen">Daldøsa</h1>
    <daldosa-game>${fallback()}</daldosa-game>
    <div class="refusal" role="alert">${languages.map(refusal)}</div>
  </main>`;
  return page({ ...about, title: 'Daldøsa', body }, files);
}

export function manifest(icons: { src: string; sizes: string }[]): string {
  return JSON.stringify({
    name: 'Daldøsa',
    description: about.description,
    start_url: './',
    scope: './',
    display: 'standalone',
    background_color: '#f4efe4',
    theme_color: '#f4efe4',
    // The picture keeps to the middle, so that it serves as it is or cut to any shape.
    icons: icons.flatMap((icon) =>
      ['any', 'maskable'].map((purpose) => ({ ...icon, type: 'image/png', purpose })),
    ),
  });
}
