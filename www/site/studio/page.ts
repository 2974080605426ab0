// The studio as a whole: choose a kind, make it, and copy it.

import { keyed } from 'lit/directives/keyed.js';
import { html, type TemplateResult } from 'lit/html.js';
import { format } from '../../locales/pattern.ts';
import { render } from '../../ui/render.ts';
import { radios } from './controls.ts';
import { moreFields } from './fields.ts';
import { ICONS } from './icons.ts';
import { KINDS, type Kind } from './kinds.ts';
import { OpenForm } from './open-form.ts';
import { PasteBox } from './paste-box.ts';
import { Result } from './result.ts';
import type { Say, Setup } from './setup.ts';
import { Store } from './store.ts';
import { NEW_WORK, toFragment } from './work.ts';

const speaker =
  ({ language, messages }: Setup): Say =>
  (id, values = {}) =>
    // Chromium has no number formats for Nynorsk.
    format(messages[id] ?? id, values, [language, 'nb']);

export class StudioPage {
  readonly store: Store;
  private readonly say: Say;
  private readonly pasteBox: PasteBox;
  private open: { form: OpenForm; result: Result } | undefined;

  constructor(
    private readonly root: HTMLElement,
    private readonly setup: Setup,
  ) {
    this.say = speaker(setup);
    this.store = new Store(setup.language, this.draw);
    this.pasteBox = new PasteBox(this.store, setup, this.say, this.draw);
  }

  readonly draw = (): void => {
    const { store, say } = this;
    if (!this.open?.form.isCurrent) {
      const form = new OpenForm(store, this.setup, say, this.draw);
      this.open = { form, result: new Result(form, store) };
    }
    const { form, result } = this.open;
    form.updatePreview();
    render(
      html`<section>
          <h2>${say('step-choose')}</h2>
          ${this.kinds()} ${this.pasteBox.view()}
        </section>
        <section>
          <h2 id="bench" tabindex="-1">${say(`make-${form.kind}`)}</h2>
          <p class="how">${say(`how-${form.kind}`)}</p>
          ${keyed(form.kind, this.bench(form))}
        </section>
        <section class="result">
          <h2>${say('step-copy')}</h2>
          ${result.view()}
        </section>`,
      this.root,
    );
    this.carryToTranslations();
  };

  private kinds(): TemplateResult {
    const { store, say } = this;
    const face = (kind: Kind) =>
      html`<svg viewBox="0 0 48 32" aria-hidden="true">
          <path d=${ICONS[kind].lines} />
          <path class="dots" d=${ICONS[kind].dots} />
        </svg>
        <b>${say(`kind-${kind}`)}</b> <small>${say(`kind-${kind}-about`)}</small>`;
    return radios(
      {
        name: 'kind',
        label: say('step-choose'),
        chosen: store.work.kind,
        choose: (kind) => store.choose({ kind }),
      },
      KINDS.map((kind) => [kind, face(kind)]),
    );
  }

  private bench(form: OpenForm): TemplateResult {
    const { bench } = form;
    return html`${bench.sources?.()}
      <div class="bench">
        <div class="stage">${bench.stage()}</div>
        <div class="panel">
          <div class="fields">${bench.panel()}</div>
          ${moreFields(form, form.startsUnfolded)}
        </div>
      </div>`;
  }

  /** The same page in another language opens with the same work. */
  private carryToTranslations(): void {
    const { work } = this.store;
    for (const link of document.querySelectorAll<HTMLAnchorElement>('.languages a')) {
      link.hash = work === NEW_WORK ? '' : toFragment(work);
    }
  }
}
