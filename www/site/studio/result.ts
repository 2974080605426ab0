// The last step: the way to paste, and the code.

import { html, nothing, type TemplateResult } from 'lit/html.js';
import { writeShortcode } from '../shortcode.ts';
import { iframeSnippet, scriptSnippet, type Embedding } from '../snippets.ts';
import { codeField, message, radios } from './controls.ts';
import { Copier } from './copy.ts';
import { framed } from './embedding.ts';
import { frameFaults, frameWarning, leftOut } from './faults.ts';
import { isInsecure } from './folder.ts';
import { OWN_FOLDER, type OpenForm } from './open-form.ts';
import type { Setup } from './setup.ts';
import type { Store } from './store.ts';
import { METHODS, type Method } from './work.ts';

const WRITERS: Record<Method, (embedding: Embedding, setup: Setup) => string> = {
  script: scriptSnippet,
  iframe: (embedding, setup) => iframeSnippet(framed(embedding, setup)),
  shortcode: ({ attributes, height }) => writeShortcode(attributes, height),
};

/** The plugin's own copy of the site has no zip, and needs none. */
const IS_IN_PLUGIN = location.pathname.includes('/plugins/daldosa/site/');

export class Result {
  private readonly copier: Copier;

  constructor(
    private readonly form: OpenForm,
    private readonly store: Store,
  ) {
    this.copier = new Copier(form, {
      id: 'snippet',
      text: () => WRITERS[store.work.method](form.embedding, form.setup),
      problems: () => [
        ...form.problems,
        ...(store.work.method === 'iframe' ? frameFaults(form.embedding, form.say) : []),
      ],
    });
  }

  view(): TemplateResult {
    const { form, store } = this;
    const { say } = form;
    const { method } = store.work;
    const names = leftOut(method, form.values).map((name) =>
      name === 'fallback' ? say('field-fallback') : name,
    );
    const warning = form.bench.warning?.();
    const methods = radios(
      {
        name: 'method',
        label: say('method'),
        chosen: method,
        choose: (chosen) => store.choose({ method: chosen }),
      },
      METHODS.map((it) => [it, html`<b>${say(`method-${it}`)}</b> ${say(`method-${it}-about`)}`]),
    );
    const plugin = html`<p>
      ${say('plugin-needed')} <a href="../daldosa-wordpress.zip">${say('plugin-download')}</a>
    </p>`;
    // The plugin brings its own files, but the folder still places a record or a kiosk.
    const needsFolder = form.faults.folder ?? (form.values.src || form.kind === 'kiosk');
    return html`${methods} ${method === 'shortcode' && !IS_IN_PLUGIN ? plugin : nothing}
      ${method !== 'shortcode' || needsFolder ? this.folderField() : nothing}
      ${message(names.length > 0 ? say('left-out', { names: names.join(', ') }) : '', 'warning')}
      ${message(method === 'iframe' ? frameWarning(form.embedding, form.setup, say) : '', 'warning')}
      ${warning ? html`<p class="message warning">${warning}</p>` : nothing} ${this.copier.view()}
      <p class="small" ?hidden=${form.kind === 'kiosk'}>${say('promise')}</p>`;
  }

  private folderField(): TemplateResult {
    const { say, folder = '', faults } = this.form;
    const typed = this.store.work.folder;
    const field = codeField(
      {
        id: 'folder',
        label: say('field-folder'),
        value: typed,
        placeholder: OWN_FOLDER,
        hint: typed && typed !== folder ? say('means', { address: folder }) : say('hint-folder'),
        fault: faults.folder,
        change: (value) => this.store.choose({ folder: value }),
      },
      'url',
    );
    return html`${field}${message(isInsecure(folder) ? say('folder-insecure') : '', 'warning')}`;
  }
}
