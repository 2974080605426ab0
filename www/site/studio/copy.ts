// A text to copy, with its button.

import { html, type TemplateResult } from 'lit/html.js';
import type { Form } from './bench.ts';

export interface Copyable {
  /** Of the text's box, and the first word of its messages' keys. */
  id: 'snippet' | 'address';
  /** What stands in the way. While anything does, there is no text. */
  problems: () => string[];
  text: () => string;
}

export class Copier {
  /** The outcome holds for as long as the text is the one that was copied. */
  private last: { text: string; outcome: string } | undefined;

  constructor(
    private readonly form: Form,
    private readonly what: Copyable,
  ) {}

  view(beside?: unknown): TemplateResult {
    const { say } = this.form;
    const { id } = this.what;
    const [problems, text] = [this.what.problems(), this.text()];
    return html`<div class="copier">
      <textarea
        id=${id}
        class="code"
        readonly
        aria-label=${say(`${id}-label`)}
        ?hidden=${!text}
        .value=${text}
      ></textarea>
      <div class="obstacles" ?hidden=${Boolean(text)}>
        <h3>${say('obstacles')}</h3>
        <ul id="${id}-obstacles">
          ${problems.map((problem) => html`<li>${problem}</li>`)}
        </ul>
      </div>
      <p class="actions">
        <button
          type="button"
          class="button"
          aria-disabled=${text ? 'false' : 'true'}
          aria-describedby="${id}-obstacles"
          @click=${() => this.copy()}
        >
          ${say(`${id}-copy`)}
        </button>
        ${beside}
        <span role="status">${this.last?.text === text ? say(this.last.outcome) : ''}</span>
      </p>
    </div>`;
  }

  private text(): string {
    return this.what.problems().length > 0 ? '' : this.what.text();
  }

  private async copy(): Promise<void> {
    await this.form.settled();
    const text = this.text();
    let outcome = text ? 'copied' : 'copy-refused';
    try {
      if (text) await navigator.clipboard.writeText(text);
    } catch {
      document.querySelector<HTMLTextAreaElement>(`#${this.what.id}`)?.select();
      outcome = 'not-copied';
    }
    this.last = { text, outcome };
    this.form.redraw();
  }
}
