// The form's controls, with their labels and messages.

import { live } from 'lit/directives/live.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';

export interface Control {
  id: string;
  label: string;
  value: string;
  change: (value: string) => void;
  hint?: string;
  fault?: string;
  placeholder?: string;
}

export type Option = [value: string, label: string];

const typedInto =
  ({ change }: Control) =>
  ({ target }: Event) =>
    change((target as HTMLInputElement).value);

const labelled = ({ id, label, hint, fault }: Control, size: string, control: TemplateResult) =>
  html`<div class="field ${size}">
    <label for=${id}>${label}</label>
    ${control}
    <small id="${id}-note" class=${fault ? 'fault' : ''} aria-live="polite">${fault ?? hint}</small>
  </div>`;

/** Of a number, an address or other code, which a phone must not correct. */
export function codeField(control: Control, type: 'numeric' | 'url' | 'text'): TemplateResult {
  const { id, value, fault, placeholder = '' } = control;
  return labelled(
    control,
    type === 'numeric' ? '' : 'whole',
    html`<input
      id=${id}
      inputmode=${type}
      placeholder=${placeholder}
      autocomplete="off"
      autocapitalize="off"
      spellcheck="false"
      aria-invalid=${fault ? 'true' : 'false'}
      aria-describedby="${id}-note"
      .value=${live(value)}
      @input=${typedInto(control)}
    />`,
  );
}

export function nameField(control: Control): TemplateResult {
  const { id, value } = control;
  return labelled(
    control,
    '',
    html`<input
      id=${id}
      dir="auto"
      autocomplete="off"
      .value=${live(value)}
      @input=${typedInto(control)}
    />`,
  );
}

export function proseField(control: Control, rows: number): TemplateResult {
  const { id, value, placeholder = '' } = control;
  return labelled(
    control,
    'whole',
    html`<textarea
      id=${id}
      rows=${rows}
      dir="auto"
      placeholder=${placeholder}
      aria-describedby="${id}-note"
      .value=${live(value)}
      @input=${typedInto(control)}
    ></textarea>`,
  );
}

export function selectField(control: Control, options: Option[]): TemplateResult {
  const option = ([value, label]: Option) =>
    html`<option value=${value} .selected=${live(value === control.value)}>${label}</option>`;
  return labelled(
    control,
    '',
    html`<select id=${control.id} @change=${typedInto(control)}>
      ${options.map(option)}
    </select>`,
  );
}

export const button = (label: string, press: () => unknown, look = 'quiet'): TemplateResult =>
  html`<button type="button" class="button ${look}" @click=${press}>${label}</button>`;

/** Radio buttons, each drawn as a card or a segment by the group's class. */
export function radios<Value extends string>(
  group: { name: string; label: string; chosen: Value; choose: (value: Value) => void },
  options: [Value, unknown][],
): TemplateResult {
  const radio = ([value, face]: [Value, unknown]) =>
    html`<label>
      <input
        type="radio"
        name=${group.name}
        value=${value}
        .checked=${live(value === group.chosen)}
        @change=${() => group.choose(value)}
      /><span class="face">${face}</span>
    </label>`;
  return html`<div class="radios ${group.name}s" role="radiogroup" aria-label=${group.label}>
    ${options.map(radio)}
  </div>`;
}

/** A live region is heard only if it was there before its message. */
export const message = (text: string, look: 'problem' | 'warning' | 'done'): TemplateResult =>
  html`<div class="whole live" role="status">
    ${text ? html`<p class="message ${look}">${text}</p>` : nothing}
  </div>`;
