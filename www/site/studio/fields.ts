// The fields that stand for attributes.

import { html, nothing, type TemplateResult } from 'lit/html.js';
import { languageNames } from '../../locales/languages.ts';
import type { Form } from './bench.ts';
import { codeField, proseField, selectField, type Control, type Option } from './controls.ts';
import { describe, hasPlaceFor } from './kinds.ts';

const PROSE_ROWS: Record<string, number> = { question: 2, explanation: 4, fallback: 2 };

/** A choice's options. The empty value is the default, which the snippet leaves out. */
function optionsOf({ setup, say }: Form, name: string): Option[] | undefined {
  if (name === 'lang') return [...Object.entries(languageNames), ['', say('lang-article')]];
  const values = name === 'route' ? ['none', 'a', 'b'] : setup.choices[name];
  return values?.map((value, at) => [at ? value : '', say(`${name}-${value}`)]);
}

function field(form: Form, name: string): TemplateResult {
  const { say, values, faults, embedding, setup } = form;
  const control: Control = {
    id: name,
    label: say(`field-${name}`),
    value: values[name] ?? '',
    fault: faults[name],
    change: (value) => form.edit({ [name]: value }),
  };
  const options = optionsOf(form, name);
  if (options) {
    const value = control.value === setup.choices[name]?.[0] ? '' : control.value;
    // A pasted value is shown as it is, even one that the element refuses.
    if (!options.some(([known]) => known === value)) options.push([value, value]);
    return selectField({ ...control, value }, options);
  }
  const rows = PROSE_ROWS[name];
  if (rows) return proseField({ ...control, placeholder: say(`example-${name}`) }, rows);
  if (name === 'height') {
    const placeholder = form.kind === 'figure' ? say('height-automatic') : '';
    return codeField({ ...control, placeholder }, 'numeric');
  }
  if (name === 'kiosk') return html`<div class="whole">${codeField(control, 'numeric')}</div>`;
  if (name !== 'src') return codeField({ ...control, hint: say(`hint-${name}`) }, 'text');
  const { src } = embedding.attributes;
  const hint = src && src !== control.value ? say('means', { address: src }) : say('hint-src');
  return codeField({ ...control, hint }, 'url');
}

function extras(form: Form): TemplateResult | typeof nothing {
  const { kind, say, values, faults } = form;
  const kept = Object.entries(values).filter(([name]) => !hasPlaceFor(kind, name));
  if (kept.length === 0) return nothing;
  const item = ([name, value]: [string, string]) =>
    html`<li>
      <code>${name}="${value}"</code>
      <button
        type="button"
        class="link"
        aria-label="${say('remove')}: ${name}"
        @click=${() => {
          document.querySelector<HTMLElement>('.more summary')?.focus();
          form.edit({ [name]: undefined });
        }}
      >
        ${say('remove')}
      </button>
    </li>`;
  return html`<div class="extras">
    <h3>${say('extras')}</h3>
    <ul>
      ${kept.map(item)}
    </ul>
    <small class="fault">${faults.extras}</small>
  </div>`;
}

/** The kind's fields in plain sight. */
export const mainFields = (form: Form): TemplateResult[] =>
  describe(form.kind).fields.map((name) => field(form, name));

/** The rest of its fields, folded away unless one of them is in use, and what has no field. */
export function moreFields(form: Form, isOpen: boolean): TemplateResult {
  return html`<details class="more" ?open=${isOpen}>
      <summary>${form.say('more')}</summary>
      <div class="fields">${describe(form.kind).more.map((name) => field(form, name))}</div>
    </details>
    ${extras(form)}`;
}

export function usesMoreFields({ kind, values }: Form): boolean {
  const { more, defaults } = describe(kind);
  return more.some((name) => values[name] && values[name] !== defaults[name]);
}
