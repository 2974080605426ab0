import { html, nothing } from 'lit/html.js';
import { button } from '../../ui/buttons.ts';
import type { Context, Dialog } from '../../ui/context.ts';
import type { PageOf } from './fields.ts';

/** Every puzzle by its number, with the solved ones ticked. */
export function puzzlesPage({ say, send }: Context, { daily, tries }: PageOf<'puzzles'>): Dialog {
  const solved = tries.filter(Boolean).length;
  return {
    title: say('menu-puzzles'),
    body: html`<p>${say('puzzles-solved', { solved, count: tries.length })}</p>
      ${button('daily', `${say('daily')}${tries[daily] ? ' ✓' : ''}`, () => send({ open: 'daily' }), true)}
      <div class="numbers">
        ${tries.map(
          (solvedBy, index) =>
            html`<button
              class=${solvedBy ? 'primary' : ''}
              aria-label=${solvedBy ? say('puzzles-one-solved', { number: index + 1 }) : nothing}
              aria-current=${index === daily ? 'date' : nothing}
              @click=${() => send({ open: { puzzle: index } })}
            >
              ${index + 1}${solvedBy ? '✓' : nothing}
            </button>`,
        )}
      </div>`,
  };
}
