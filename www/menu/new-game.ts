import { html, nothing } from 'lit/html.js';
import type { Dialog } from '../element/activity.ts';
import { CHOICES } from '../element/attributes.ts';
import type { Session } from '../element/session.ts';
import { SIDES } from '../element/wording.ts';
import { button } from '../element/buttons.ts';
import { choice, textField, toggle } from './fields.ts';

/** The choices here touch nothing until the game is started. */
export function newGamePage(session: Session, parent: Dialog): Dialog {
  const { opponent, side, rules, ending, nameA, nameB } = session.settings;
  const draft = { opponent, side, rules, ending, nameA, nameB };
  const set = (changes: Partial<typeof draft>): void => {
    Object.assign(draft, changes);
    session.render();
  };
  const start = (): void => session.startGame(session.opening(draft), draft);

  return {
    parent,
    title: () => session.say('menu-new'),
    body() {
      const { say } = session;
      const twoPlayers = draft.opponent === 'human';
      const opponents = CHOICES.opponent.map(
        (value) =>
          [
            value,
            value === 'human'
              ? say('new-human')
              : say('new-level', { level: value, name: say(`level-${value}`) }),
          ] as const,
      );
      const names = (twoPlayers ? SIDES : [draft.side]).map((named) => {
        const field = named === 'a' ? 'nameA' : 'nameB';
        const label = twoPlayers
          ? say('new-name', { side: say(`side-${named}`) })
          : say('new-your-name');
        return textField(field, label, draft[field], (text) => set({ [field]: text }));
      });
      return html`${choice('opponent', say('new-opponent'), opponents, draft.opponent, (value) => set({ opponent: value }))}
        <div class="pair">
          ${
            twoPlayers
              ? nothing
              : choice(
                  'side',
                  say('new-side'),
                  SIDES.map((value) => [value, say(`side-${value}`)] as const),
                  draft.side,
                  (value) => set({ side: value }),
                )
          }
          ${names}
        </div>
        <fieldset>
          <legend>${say('new-options')}</legend>
          ${toggle(
            'rules',
            say('new-danish'),
            draft.rules === 'daldos',
            (on) => set({ rules: on ? 'daldos' : 'daldosa' }),
            say('new-danish-note'),
          )}
          ${toggle(
            'ending',
            say('new-short'),
            draft.ending === 'short',
            (on) => set({ ending: on ? 'short' : 'all' }),
            say('new-short-note'),
          )}
        </fieldset>
        ${button('start', say('new-start'), start, true)}`;
    },
  };
}
