import { gamePageIn, languages, type Language } from '../../www/locales/languages.ts';
import { html, type Html } from './html.ts';
import { siteMessages } from './messages.ts';
import { previewTags } from './preview.ts';
import { alternates, articleLinks, languagePicker, page, type Files } from './shell.ts';

/** The page holds the links in every language, and the style sheet shows the page's own. */
function navigation(language: Language, top: string): Html {
  const t = siteMessages(language);
  return html`<nav lang="${language}" aria-label="${t('site')}" data-title="${t('game-title')}">
    <a href="#learn">${t('learn')}</a>
    <a href="#puzzles">${t('puzzles')}</a>
    ${articleLinks(language, `${top}${language}/`, undefined, ['rules', 'history'])}
    ${languagePicker(language, (other) => top + gamePageIn(other))}
  </nav>`;
}

function footerLinks(language: Language, top: string): Html {
  return html`<p lang="${language}">
    ${articleLinks(language, `${top}${language}/`)}
    <a href="${top}licences.txt">${siteMessages(language)('licences')}</a>
  </p>`;
}

/** What stands in the element where it cannot run. */
function fallback(top = ''): Html {
  const line = (language: Language) => {
    const t = siteMessages(language);
    return html`<p lang="${language}">
      ${t('needs-scripts')} <a href="${top}${language}/rules.html">${t('read-rules')}</a>
    </p>`;
  };
  return html`<div class="fallback">${languages.map(line)}</div>`;
}

function aboutIn(language: Language) {
  const t = siteMessages(language);
  return { language, title: t('game-title'), description: t('game-description') };
}

interface GameOptions {
  /** For the page in a language's folder, whose link has its preview in that language. */
  language?: Language;
  touchIcon: string;
  reloader?: Html | undefined;
}

export function gamePage(files: Files, { language, touchIcon, reloader }: GameOptions): Html {
  const about = aboutIn(language ?? 'en');
  const top = language ? '../' : '';
  const head = html`<meta name="theme-color" content="#f4efe4" />
    <link rel="manifest" href="${top}manifest.webmanifest" />
    <link rel="apple-touch-icon" href="${top}${touchIcon}" />
    ${alternates((other) => top + gamePageIn(other))} ${previewTags(about, top)}`;
  const body = html`<header class="masthead">
      <h1 class="wordmark"><img src="${top}${files.icon}" alt="" /><span>Daldøsa</span></h1>
      ${languages.map((it) => navigation(it, top))}
    </header>
    <main id="main">
      <daldosa-game save="daldosa" opponent="2" auto="guided" speaker
        >${fallback(top)}</daldosa-game
      >
    </main>
    <footer>${languages.map((it) => footerLinks(it, top))}</footer>
    ${reloader}`;
  return page({ ...about, top, head, body }, files);
}

export function embedPage(files: Files): Html {
  const refusal = (language: Language) =>
    html`<p lang="${language}" hidden>${siteMessages(language)('foreign-record')}</p>`;
  const body = html`<main id="main">
    <h1 class="unseen">Daldøsa</h1>
    <daldosa-game>${fallback()}</daldosa-game>
    <div class="refusal" role="alert">${languages.map(refusal)}</div>
  </main>`;
  return page({ ...aboutIn('en'), title: 'Daldøsa', body }, files);
}

export function manifest(icons: { src: string; sizes: string }[]): string {
  return JSON.stringify({
    name: 'Daldøsa',
    description: aboutIn('en').description,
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
