import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { languages, type Language } from '../../www/locales/languages.ts';
import type { Setup } from '../../www/site/studio/setup.ts';
import { patternsIn } from '../build/patterns.ts';
import { www } from '../paths.ts';
import { choices } from './board.ts';
import { html, type Html } from './html.ts';
import { siteMessages, type Messages } from './messages.ts';
import { previewTags } from './preview.ts';
import { sampleArticle } from './sample.ts';
import { languageList, page, type Article, type Files } from './shell.ts';

const CHOSEN_FROM_A_LIST = ['opponent', 'rules', 'ending', 'theme', 'speed', 'auto'];

function fallbackIn(language: Language): Setup['fallbacks'][Language] {
  const t = siteMessages(language);
  return { text: t('not-loaded'), open: t('open-alone'), link: t('read-rules') };
}

/** As the form wrote them in each language, and as the manual had it. */
const formerFallbacks = (): string[] => [
  ...languages.map(siteMessages).map((t) => `${t('needs-scripts')} ${t('read-rules')}`),
  'Turn on scripts to play.',
];

const setupOf = (language: Language): Setup => ({
  language,
  messages: patternsIn(
    readFileSync(join(www, 'site', 'locales', 'studio', `${language}.ftl`), 'utf8'),
  ),
  choices: Object.fromEntries(CHOSEN_FROM_A_LIST.map((name) => [name, choices(name)])),
  fallbacks: Object.fromEntries(languages.map((it) => [it, fallbackIn(it)])) as Setup['fallbacks'],
  formerFallbacks: formerFallbacks(),
});

const classroom = (t: Messages) =>
  html`<section class="classroom note">
    <div>
      <h2>${t('classroom')}</h2>
      <p>${t('classroom-about')}</p>
    </div>
    <p class="actions">
      <a class="button quiet" href="lesson.html">${t('lesson')}</a>
    </p>
  </section>`;

/** `record` is the address of the sample game's record, as seen from the page. */
export function editorsArticle(language: Language, record: string): Article {
  const t = siteMessages(language);
  const setup = setupOf(language);
  return {
    language,
    name: 'editors',
    title: t('editors-title'),
    description: t('editors-lead'),
    body: html`<noscript><p class="note">${t('needs-scripts')}</p></noscript>
      <div class="studio" data-setup="${JSON.stringify(setup)}"></div>
      ${classroom(t)} ${sampleArticle(t, setup, record)}`,
  };
}

/** editors.html at the top of the site, which leads on to the reader's language. */
export function editorsSignpost(files: Files): Html {
  const t = siteMessages('en');
  const body = html`<main id="main" class="signpost">
    <h1>${t('editors-title')}</h1>
    ${languageList((language) => `${language}/editors.html`)}
  </main>`;
  const subject = { language: 'en', title: t('editors'), description: t('editors-lead') } as const;
  return page({ ...subject, head: previewTags(subject, ''), body }, files);
}
