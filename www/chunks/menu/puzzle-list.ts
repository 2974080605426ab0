import type { SetView } from '#bindings/board.js';
import { html, type TemplateResult } from 'lit/html.js';
import type { Context, Dialog } from '../../ui/context.ts';
import type { PageOf } from './fields.ts';

/** The daily puzzle and each set, with how far the player has come. */
export function puzzlesPage(context: Context, list: PageOf<'puzzles'>): Dialog {
  const { say, send } = context;
  const { isDailySolved, sets, streak } = list;
  const sum = (part: 'solved' | 'count'): number => sets.reduce((sum, set) => sum + set[part], 0);
  return {
    title: say('menu-puzzles'),
    body: html`<div class="sets">
        <button
          class=${isDailySolved ? '' : 'primary'}
          data-action="daily"
          @click=${() => send({ open: 'daily' })}
        >
          <b>${say('daily')}</b> <span>${isDailySolved ? '✓' : ''}</span>
          <small
            >${streak > 1 ? say('puzzle-streak', { count: streak }) : say('puzzles-daily-note')}</small
          >
        </button>
        ${sets.map((set) => row(context, set))}
      </div>
      <small>${say('puzzles-solved', { solved: sum('solved'), count: sum('count') })}</small>`,
  };
}

function row({ say, send }: Context, { count, name, solved }: SetView): TemplateResult {
  const [title, note] =
    name === 'mixed'
      ? [say('puzzles-mixed'), say('puzzles-mixed-note')]
      : [say(`principle-${name}`), say(`principle-${name}-rule`)];
  return html`<button data-set=${name} @click=${() => send({ open: { puzzleSet: name } })}>
    <b>${title}</b>
    <span>${say('puzzles-progress', { solved, count })}${solved === count ? ' ✓' : ''}</span>
    <small>${note}</small>
    <svg class="progress" aria-hidden="true" viewBox="0 0 ${count} 1" preserveAspectRatio="none">
      <rect width=${solved} height="1" />
    </svg>
  </button>`;
}
