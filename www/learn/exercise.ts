import { html, type TemplateResult } from 'lit/html.js';
import type { Session } from '../element/session.ts';
import { button } from '../element/buttons.ts';

/** What a lesson or a puzzle offers after a play that was not the one wanted. Needs the `learn` messages. */
export function secondTry(session: Session): TemplateResult {
  const retry = (withSolution: boolean) => (): void =>
    session.act((table) => table.retry(withSolution));
  return html`${button('again', session.say('retry'), retry(false), true)}
  ${button('show', session.say('exercise-show'), retry(true))}`;
}
