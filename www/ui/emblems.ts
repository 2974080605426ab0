import { html, type TemplateResult } from 'lit/html.js';

/** The emblem of the opponent at this level. */
export function emblem(level: number): TemplateResult {
  return html`<svg class="emblem" viewBox="0 0 24 24" aria-hidden="true">
    <circle cx="12" cy="12" r=${level + 6} fill="currentColor" />
  </svg>`;
}
