// Where she pastes an old snippet to edit it.

import { html, type TemplateResult } from 'lit/html.js';
import { button, message, proseField } from './controls.ts';
import { readSnippet } from './paste.ts';
import type { Say, Setup } from './setup.ts';
import type { Store } from './store.ts';

export class PasteBox {
  private text = '';
  private isRefused = false;
  /** What was opened, which is news until the form is given other contents. */
  private opened: { words: string; revision: number } | undefined;

  constructor(
    private readonly store: Store,
    private readonly setup: Setup,
    private readonly say: Say,
    private readonly redraw: () => void,
  ) {}

  view(): TemplateResult {
    const { say, opened } = this;
    const control = {
      id: 'pasted',
      label: say('paste-label'),
      value: this.text,
      fault: this.isRefused ? say('paste-refused') : undefined,
      change: (text: string) => {
        [this.text, this.isRefused] = [text, false];
        this.redraw();
      },
    };
    return html`<details class="paste">
      <summary>${say('paste')}</summary>
      ${proseField(control, 3)}
      <p class="actions">${button(say('paste-open'), () => this.open())}</p>
      ${message(opened?.revision === this.store.revision ? opened.words : '', 'done')}
    </details>`;
  }

  private open(): void {
    const { say, store } = this;
    const pasted = readSnippet(this.text, this.setup);
    this.isRefused = !pasted;
    this.opened = undefined;
    if (pasted) {
      store.open(pasted.kind, pasted.values, pasted.choices);
      const words = say(pasted.hasMore ? 'paste-opened-first' : 'paste-opened');
      this.opened = { words, revision: store.revision };
    }
    this.redraw();
  }
}
