import { languageNames, languages, type Language } from '../../www/locales/languages.ts';
import { choices } from './choices.ts';
import { html, type Html } from './html.ts';
import { siteMessages, type Messages } from './messages.ts';
import { figure, sampleArticle } from './sample.ts';
import { languageList, page, type Article, type Files } from './shell.ts';

/** A field is named after its attribute, and shown in the modes that it applies to. */
function fields(t: Messages, language: Language, record: string): Html {
  const field = (name: string, modes: string, control: Html, size = '') =>
    html`<div
      class="field ${size}"
      data-modes="${modes}"
      ${!modes.split(' ').includes('play') && 'hidden'}
    >
      <label for="${name}">${t(`field-${name}`)}</label>${control}
    </div>`;
  const select = (name: string, modes: string, options: [string, string][], chosen = '') => {
    const option = ([value, label]: [string, string]) =>
      html`<option value="${value}" ${value === chosen && 'selected'}>${label}</option>`;
    return field(
      name,
      modes,
      html`<select id="${name}" name="${name}">
        ${options.map(option)}
      </select>`,
    );
  };
  // The first value is the default, which the snippet leaves out.
  const choice = (name: string, modes: string, values = choices(name)) =>
    select(
      name,
      modes,
      values.map((value, at) => [at ? value : '', t(`${name}-${value}`)]),
    );
  const text = (name: string, modes: string, { value = '', example = '', size = 'whole' }) =>
    field(
      name,
      modes,
      html`<input
        id="${name}"
        name="${name}"
        value="${value}"
        placeholder="${example}"
        autocapitalize="off"
        spellcheck="false"
      />`,
      size,
    );
  const all = 'play learn diagram replay';
  const opponents = choices('opponent').map((level): [string, string] => [
    level,
    t(level === 'human' ? 'opponent-human' : 'opponent-level', { level }),
  ]);
  return html`${[
    choice('mode', all, all.split(' ')),
    select(
      'lang',
      all,
      languages.map((other) => [other, languageNames[other]]),
      language,
    ),
    select('opponent', 'play', opponents, '2'),
    choice('theme', all),
    choice('rules', 'play diagram'),
    choice('ending', 'play'),
    choice('speed', 'play learn replay'),
    field(
      'height',
      'play learn replay',
      html`<input id="height" name="height" type="number" min="320" max="1200" value="560" />`,
    ),
    choice('route', 'diagram', ['none', 'a', 'b']),
    text('position', 'play diagram', { example: figure.position }),
    text('marks', 'diagram', { example: figure.marks, size: '' }),
    text('arrows', 'diagram', { example: figure.arrows, size: '' }),
    text('alt', 'diagram', {}),
    text('src', 'replay', { value: record }),
    text('save', 'play', {}),
  ]}`;
}

function builder(t: Messages, language: Language, record: string): Html {
  const method = (name: string, checked: boolean) =>
    html`<label>
      <input type="radio" name="method" value="${name}" ${checked && 'checked'} />
      <span><b>${t(`method-${name}`)}</b> ${t(`method-${name}-about`)}</span>
    </label>`;
  return html`<form class="builder" autocomplete="off">
    <section class="options">
      <h2>${t('step-choose')}</h2>
      <div class="fields">${fields(t, language, record)}</div>
    </section>
    <section class="preview">
      <h2>${t('step-look')}</h2>
      <daldosa-game opponent="2" auto="guided" lang="${language}"
        ><p>${t('needs-scripts')}</p></daldosa-game
      >
    </section>
    <section class="result">
      <h2>${t('step-copy')}</h2>
      <div class="methods" role="radiogroup" aria-label="${t('method')}">
        ${method('script', true)} ${method('iframe', false)}
      </div>
      <div class="field">
        <label for="folder">${t('field-folder')}</label>
        <input id="folder" name="folder" autocapitalize="off" spellcheck="false" />
      </div>
      <textarea name="snippet" rows="6" readonly aria-label="${t('snippet')}"></textarea>
      <p class="copy">
        <button class="button" type="button" name="copy">${t('copy')}</button>
        <output name="copied" data-done="${t('copied')}" data-failed="${t('not-copied')}"></output>
      </p>
      <p class="small">${t('promise')}</p>
    </section>
    ${languages.map((other) => {
      const words = siteMessages(other);
      return html`<input
        type="hidden"
        name="fallback-${other}"
        value="${words('needs-scripts')}"
        data-link="${words('read-rules')}"
      />`;
    })}
  </form>`;
}

/** `record` is the annotated game's address, as seen from the page. */
export function editorsArticle(language: Language, record: string): Article {
  const t = siteMessages(language);
  return {
    language,
    name: 'editors',
    title: t('editors-title'),
    description: t('editors-lead'),
    body: html`${builder(t, language, record)} ${sampleArticle(t, record)}`,
  };
}

/** editors.html at the top of the site, which leads on to the reader's language. */
export function editorsSignpost(files: Files): Html {
  const t = siteMessages('en');
  const body = html`<main id="main" class="signpost">
    <h1>${t('editors-title')}</h1>
    ${languageList((language) => `${language}/editors.html`)}
  </main>`;
  return page({ language: 'en', title: t('editors'), description: t('editors-lead'), body }, files);
}
