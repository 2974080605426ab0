// The part of an annotated game that the reader sees: the `throws` attribute.

import { html, nothing, type TemplateResult } from 'lit/html.js';
import type { AnnotatedGame } from '../../../chunks/analysis/api.ts';
import type { Form } from '../bench.ts';
import { selectField, type Option } from '../controls.ts';

/** Counted from 1, with both ends included. */
export interface Excerpt {
  first: number;
  last: number;
}

/** The nearest excerpt that a game of so many throws has. The preview judges the text itself. */
export function excerptOf(text: string | undefined, count: number): Excerpt {
  const numbers = text?.match(/\d+/g)?.map(Number) ?? [1, count];
  const [first = 1, last = first] = numbers.map((it) => Math.max(1, Math.min(it, count)));
  return { first, last: Math.max(first, last) };
}

/** The whole game needs no attribute. */
const written = ({ first, last }: Excerpt, count: number): string | undefined =>
  first === 1 && last >= count ? undefined : `${first}-${last}`;

/** The attribute after throws were played or taken back. One that ran to the end still does. */
export function refitted(text: string | undefined, before: number, after: number) {
  if (!text || before === after) return text;
  const { first, last } = excerptOf(text, before);
  if (first > after) return undefined;
  return written({ first, last: last === before ? after : Math.min(last, after) }, after);
}

/** `visit` turns the board to the end that she has moved. */
export function excerptFields(
  form: Form,
  game: AnnotatedGame | undefined,
  visit: (step: number) => void,
): TemplateResult | typeof nothing {
  const { say, values } = form;
  const throws = game?.throws ?? [];
  if (throws.length < 2 && !values.throws) return nothing;
  const { first, last } = excerptOf(values.throws, throws.length);
  const options = throws.map(({ words }, at): Option => [String(at + 1), `${at + 1}. ${words}`]);
  const choose = (end: keyof Excerpt, number: number) => {
    const excerpt =
      end === 'first'
        ? { first: number, last: number > last ? throws.length : last }
        : { first: number < first ? 1 : first, last: number };
    form.edit({ throws: written(excerpt, throws.length) });
    visit(end === 'first' ? number - 1 : number);
  };
  const field = (end: keyof Excerpt, number: number) => {
    const [id, value] = [`excerpt-${end}`, String(number)];
    const change = (chosen: string) => choose(end, Number(chosen));
    return selectField({ id, label: say(id), value, change }, options);
  };
  const showAll = () => {
    document.getElementById('excerpt-first')?.focus();
    form.edit({ throws: undefined });
  };
  return html`<div class="whole excerpt">
    ${throws.length > 0 ? [field('first', first), field('last', last)] : nothing}
    <button type="button" class="link" ?hidden=${!values.throws} @click=${showAll}>
      ${say('excerpt-none')}
    </button>
  </div>`;
}
