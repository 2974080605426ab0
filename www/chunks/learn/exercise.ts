import { html, type TemplateResult } from 'lit/html.js';
import { button } from '../../ui/buttons.ts';
import type { Context } from '../../ui/context.ts';

/** What a lesson or a puzzle offers after a play that was not the one wanted. Needs the `learn` messages. */
export function secondTry({ say, send }: Context): TemplateResult {
  return html`${button('again', say('retry'), () => send({ exercise: 'retry' }), true)}
  ${button('show', say('exercise-show'), () => send({ exercise: 'showSolution' }))}`;
}
