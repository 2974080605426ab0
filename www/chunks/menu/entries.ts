// The two pages that only lead on: the main menu, and what concerns the game on the board.

import type { Entry, Intent } from '#bindings/board.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { fileAt } from '../../platform/site.ts';
import type { Context, Dialog } from '../../ui/context.ts';
import { carved } from '../../ui/emblems.ts';
import { resignLabel } from './questions.ts';

/** What each entry does, and its icon as a stroke on a 24 by 24 grid. */
const ENTRIES: Record<Entry, [Intent, string]> = {
  new: [{ menu: { open: 'newGame' } }, 'M5 14h14l-3 4H8zM12 14V5l5 7h-5'],
  learn: [{ open: 'lessons' }, 'M9.5 6h5l.8 7-2.3 2v4h-2v-4l-2.3-2z'],
  puzzles: [{ open: 'puzzles' }, 'M9 9.5a3 3 0 1 1 4.5 2.6c-1 .6-1.5 1-1.5 2.2M12 17.5v.1'],
  game: [{ menu: { open: 'game' } }, 'M5.5 8H13l6 4-6 4H5.5zM8.5 12h.1M11.5 12h.1M14.5 12h.1'],
  games: [{ menu: { open: 'games' } }, 'M7.5 7v10M10.5 7v10M13.5 7v10M16.5 7v10M5.5 15l13-6'],
  open: [{ menu: { open: 'open' } }, 'M6 11h12v6H6zM6 11c0-5 12-5 12 0M12 11v2.5'],
  settings: [
    { menu: { open: 'settings' } },
    'M12 7.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9zM12 4.5v15M5.5 8.2l13 7.6M5.5 15.8l13-7.6',
  ],
  leave: ['leave', 'm10 7-4 4 4 4M6 11h8a3.5 3.5 0 0 1 0 7h-2'],
  moves: [{ menu: { open: 'moves' } }, 'M7 8h.1M10 8h7M7 12h.1M10 12h7M7 16h.1M10 16h7'],
  share: [{ menu: { open: 'share' } }, 'M12 14V5.5M9 8.5l3-3 3 3M7 12v5.5h10V12'],
  analyse: [{ open: 'analysis' }, 'M11 6.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9zM14.3 14.3l3.5 3.5'],
  resign: [{ menu: { open: 'resign' } }, 'M8 18.5V6h9l-2 3 2 3H8'],
};
const BOOK = 'M12 8c-2-1.5-4-1.5-6-1v9.5c2-.5 4-.5 6 1 2-1.5 4-1.5 6-1V7c-2-.5-4-.5-6 1zv9.5';

function entryButton(context: Context, entry: Entry): TemplateResult {
  const { say, screen, send } = context;
  const [intent, icon] = ENTRIES[entry];
  const words = entry === 'leave' ? say(entry) : say(`menu-${entry}`);
  const isMarked = entry === 'games' && screen.inbox.waiting > 0;
  return html`<button
    type="button"
    class=${entry === 'new' ? 'primary' : ''}
    data-action=${entry}
    @click=${() => send(intent)}
  >
    ${carved(icon)}${entry === 'resign' ? resignLabel(context) : words}${isMarked ? html`<b>${screen.inbox.waiting}</b>` : nothing}
  </button>`;
}

export function mainPage(context: Context, entries: Entry[]): Dialog {
  const { messages, say, screen } = context;
  const rules = html`<a
    href=${fileAt(`${messages.language}/rules.html`).href}
    target="_blank"
    rel="noopener"
    >${carved(BOOK)}${say('menu-rules')}</a
  >`;
  return {
    title: say('menu'),
    body: html`<div class="entries">
      ${entries.map((entry) => entryButton(context, entry))} ${screen.kiosk ? nothing : rules}
    </div>`,
  };
}

export const gamePage = (context: Context, entries: Entry[]): Dialog => ({
  title: context.say('menu-game'),
  body: html`<div class="entries">${entries.map((entry) => entryButton(context, entry))}</div>`,
});
