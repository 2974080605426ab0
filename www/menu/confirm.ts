import { html } from 'lit/html.js';
import type { Dialog } from '../element/activity.ts';
import type { Session } from '../element/session.ts';
import { button } from '../element/buttons.ts';

/** Asks before something that is hard to take back. `key` names the deed, and `question` asks about it. */
export function confirmPage(
  session: Session,
  parent: Dialog,
  key: string,
  question: string,
  proceed: () => void,
): Dialog {
  return {
    parent,
    title: () => session.say(key),
    body: () =>
      html`<p>${session.say(question)}</p>
        <div class="buttons">
          ${button('confirm', session.say(key), proceed, true)}
          ${button('cancel', session.say('cancel'), () => session.showDialog(parent))}
        </div>`,
  };
}
