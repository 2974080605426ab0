import { html, type TemplateResult } from 'lit/html.js';
import { button, iconButton } from '../../ui/buttons.ts';
import type { Context } from '../../ui/context.ts';

/** What a lesson or a puzzle offers after a play that was not the one wanted. Needs the `learn` messages. */
export function secondTry({ say, send }: Context): TemplateResult {
  return html`${button('again', say('retry'), () => send({ exercise: 'retry' }), true)}
  ${button('show', say('exercise-show'), () => send({ exercise: 'showSolution' }))}`;
}

/** Takes back a die, which costs no try. */
export const undoButton = ({ say, screen, send }: Context): TemplateResult =>
  iconButton('undo', say('undo'), () => send({ board: 'undo' }), screen.board.canUndo);
