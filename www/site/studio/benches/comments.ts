// The names and comments of an annotated game.

import { html, type TemplateResult } from 'lit/html.js';
import type { AnnotatedGame } from '../../../chunks/analysis/api.ts';
import { nameField, proseField, type Control } from '../controls.ts';
import type { Say } from '../setup.ts';
import type { Excerpt } from './excerpt.ts';

interface Writing {
  /** The throw that the board shows, or 0 for the start. */
  step: number | undefined;
  excerpt: Excerpt;
  visit: (step: number) => void;
  write: (game: AnnotatedGame) => void;
}

/** How many throws two games begin with alike. The last of either may be half played. */
export function sharedThrows({ throws: one }: AnnotatedGame, { throws: other }: AnnotatedGame) {
  const last = Math.min(one.length, other.length) - 1;
  const parting = one.findIndex(({ side, words }, at) =>
    at === last ? side !== other[at]?.side : words !== other[at]?.words,
  );
  return parting < 0 ? one.length : parting;
}

/** A game as it has been played on or taken back, with what she wrote on the throws that remain. */
export function withWordsOf(written: AnnotatedGame, played: AnnotatedGame): AnnotatedGame {
  const shared = written.throws.slice(0, sharedThrows(written, played));
  const throws = played.throws.map((it, at) => ({ ...it, comment: (shared[at] ?? it).comment }));
  return { ...written, link: played.link, throws };
}

export function commentFields(
  say: Say,
  game: AnnotatedGame | undefined,
  { step, excerpt, visit, write }: Writing,
): TemplateResult {
  if (!game) return html`<p class="whole unfinished">${say('comments-none')}</p>`;
  const { names, preface, throws } = game;
  const name = (side: 'a' | 'b', at: 0 | 1) =>
    nameField({
      id: `name-${side}`,
      label: say(`name-${side}`),
      value: names[at],
      change: (value) => write({ ...game, names: at ? [names[0], value] : [value, names[1]] }),
    });
  const isShown = (at: number) => Math.max(at, 1) >= excerpt.first && at <= excerpt.last;
  const hint = (at: number) => (isShown(at) ? undefined : say('excerpt-outside'));
  const row = (at: number, side: string, field: Omit<Control, 'id'>) =>
    html`<li
      class="side-${side} ${isShown(at) ? '' : 'outside'}"
      aria-current=${at === step ? 'step' : 'false'}
      @focusin=${() => visit(at)}
    >
      ${proseField({ ...field, id: `comment-${at}`, hint: field.value || at === step ? hint(at) : undefined }, field.value ? 2 : 1)}
    </li>`;
  const opening = row(0, 'none', {
    label: say('comment-opening'),
    value: preface,
    change: (value) => write({ ...game, preface: value }),
  });
  const rows = throws.map(({ side, words, comment }, at) =>
    row(at + 1, side, {
      label: `${at + 1}. ${words}`,
      value: comment,
      change: (value) =>
        write({
          ...game,
          throws: throws.map((it, other) => (other === at ? { ...it, comment: value } : it)),
        }),
    }),
  );
  return html`${name('a', 0)} ${name('b', 1)}
    <div class="whole">
      <h3 id="comments">${say('comments')}</h3>
      <ol class="comments" aria-labelledby="comments">
        ${opening} ${rows}
      </ol>
    </div>`;
}
