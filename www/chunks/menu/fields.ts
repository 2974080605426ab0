import type { PageView } from '#bindings/board.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';

/** What the page of this kind shows. */
export type PageOf<Kind> = Extract<PageView, { kind: Kind; view: unknown }>['view'];

const inputOf = ({ target }: Event): HTMLInputElement => target as HTMLInputElement;

/** One of a few values, all in sight. */
export function choice<Value extends string>(
  name: string,
  legend: string,
  options: readonly (readonly [value: Value, label: string | TemplateResult])[],
  chosen: Value,
  choose: (value: Value) => unknown,
): TemplateResult {
  // Chromium never frees a radio button that has left a shadow root, unless it had a form.
  return html`<form @submit=${(event: Event) => event.preventDefault()}>
    <fieldset class="choice ${name}">
      <legend>${legend}</legend>
      ${options.map(
        ([value, label]) =>
          html`<label lang=${name === 'lang' ? value : nothing}>
            <input
              type="radio"
              name=${name}
              value=${value}
              .checked=${value === chosen}
              @change=${() => choose(value)}
            /><span>${label}</span>
          </label>`,
      )}
    </fieldset>
  </form>`;
}

export function toggle(
  name: string,
  label: string,
  on: boolean,
  set: (on: boolean) => unknown,
  note?: string,
): TemplateResult {
  return html`<label class="toggle">
    <input
      type="checkbox"
      name=${name}
      .checked=${on}
      @change=${(event: Event) => set(inputOf(event).checked)}
    />
    <span>${label}${note ? html` <small>${note}</small>` : nothing}</span>
  </label>`;
}

export function textField(
  name: string,
  label: string,
  text: string,
  set: (text: string) => unknown,
): TemplateResult {
  return html`<label class="field">
    ${label}
    <input
      name=${name}
      maxlength="24"
      autocomplete="off"
      .value=${text}
      @input=${(event: Event) => set(inputOf(event).value)}
    />
  </label>`;
}
