import { html, type TemplateResult } from 'lit/html.js';
import type { Bench, Form } from '../bench.ts';
import { mainFields } from '../fields.ts';

/** The preview beside its fields. */
export class PlainBench implements Bench {
  constructor(protected readonly form: Form) {}

  stage(): TemplateResult {
    return html`${this.form.preview.element}`;
  }

  panel(): TemplateResult {
    return html`${mainFields(this.form)}`;
  }
}
