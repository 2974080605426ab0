// An author's text under the board. The bar grows to hold it, up to a limit, and a text that is
// longer still scrolls and opens over the board. Needs prose.css.

import { html, type TemplateResult } from 'lit/html.js';
import type { Context } from './context.ts';

/** No bar has room for more characters than this. */
const MOST_MEASURED = 2000;

/** A full line that goes on in lower case was broken by a text editor, and not by its author. */
const WRAPPED = /\n(?<=.{40}\n)[ \t]*(?=\p{Ll})/gu;

const paragraphsOf = (text: string): string[] =>
  text
    .replace(/\r\n?/g, '\n')
    .replace(WRAPPED, ' ')
    .split(/\n\s*\n/)
    .filter((paragraph) => paragraph.trim());

/** Plain text as paragraphs, each in its own direction. */
export const prose = (text: string): TemplateResult[] =>
  paragraphsOf(text).map(
    (paragraph) => html`<span class="prose" dir="auto" .textContent=${paragraph}></span> `,
  );

/** The text that each bar shows, and whether the reader has opened it. */
const shown = new WeakMap<Context, { text: string; isOpen: boolean }>();

/**
 * The part of a panel that makes room for `text`. The room is that of the `longest` text, so that
 * the board stays still from one to the next.
 */
export function proseRoom(context: Context, text: string, longest: string): TemplateResult {
  const { frame, say, send } = context;
  const before = shown.get(context);
  const state = before?.text === text ? before : { text, isOpen: false };
  shown.set(context, state);
  queueMicrotask(() => markOverflow(frame, state !== before));
  frame.toggleAttribute('data-reading', state.isOpen);
  const toggle = (): void => {
    state.isOpen = !state.isOpen;
    send('refresh');
  };
  // As an attribute, the text cannot be found, copied or read aloud before its time.
  const unseen = (paragraph: string) => html`<span class="prose" data-text=${paragraph}></span>`;
  return html`<div class="prose-room" aria-hidden="true">
      ${paragraphsOf(longest.slice(0, MOST_MEASURED)).map(unseen)}
    </div>
    <button type="button" data-action="read-all" aria-expanded=${state.isOpen} @click=${toggle}>
      ${say(state.isOpen ? 'prose-close' : 'prose-open')}
    </button>`;
}

/** Whether the text has more than its room can show, as of the last render. */
export const overflows = (frame: HTMLElement): boolean => frame.hasAttribute('data-overflows');

function markOverflow(frame: HTMLElement, isNewText: boolean): void {
  const [status, room, button] = ['[role="status"]', '.prose-room', '[data-action="read-all"]'].map(
    (selector) => frame.querySelector<HTMLElement>(`.authored ${selector}`),
  );
  if (!status || !room) return;
  const hadFocus = button?.matches(':focus');
  if (isNewText) {
    // The mark adds to the text's height, so a new text is measured without it.
    frame.removeAttribute('data-overflows');
    status.scrollTo(0, 0);
  }
  const isTooLong = status.scrollHeight > room.clientHeight + 1;
  if (!isTooLong && hadFocus) status.focus({ preventScroll: true });
  frame.toggleAttribute('data-overflows', isTooLong);
}
