import { html, nothing, type TemplateResult } from 'lit/html.js';
import { embedAddress } from '../../snippets.ts';
import { message } from '../controls.ts';
import { Copier } from '../copy.ts';
import { framed } from '../embedding.ts';
import { frameFaults, frameWarning } from '../faults.ts';
import { PlainBench } from './plain.ts';

/** An exhibition's screen needs no article, only an address. */
export class KioskBench extends PlainBench {
  private readonly address = () => embedAddress(framed(this.form.embedding, this.form.setup));
  private readonly problems = () => [
    ...this.form.problems,
    ...frameFaults(this.form.embedding, this.form.say),
  ];
  private readonly copier = new Copier(this.form, {
    id: 'address',
    text: this.address,
    problems: this.problems,
  });

  override panel(): TemplateResult {
    const { embedding, say, setup } = this.form;
    const link = html`<a href=${this.address()} target="_blank">${say('address-open')}</a>`;
    return html`${super.panel()}
      <div class="whole">
        <h3>${say('address-label')}</h3>
        ${message(frameWarning(embedding, setup, say), 'warning')}
        ${this.copier.view(this.problems().length > 0 ? nothing : link)}
      </div>`;
  }
}
