// The pages that ask before something that is hard to take back.

import { html, type TemplateResult } from 'lit/html.js';
import { button } from '../../ui/buttons.ts';
import type { Context, Dialog } from '../../ui/context.ts';
import type { PageOf } from './fields.ts';
import { described } from './saved-game.ts';

function question(
  { say, send }: Context,
  title: string,
  text: TemplateResult | string,
  answers: TemplateResult[],
): Dialog {
  return {
    title,
    body: html`<p>${text}</p>
      <div class="buttons even">
        ${answers} ${button('cancel', say('cancel'), () => send({ menu: 'back' }))}
      </div>`,
  };
}

const isUnanswered = ({ screen: { mode } }: Context): boolean =>
  mode.kind === 'friend' && !mode.view.hasGuest;

/** An invitation that nobody has answered is withdrawn, not lost. */
export const resignLabel = (context: Context): string =>
  context.say(isUnanswered(context) ? 'menu-withdraw' : 'menu-resign');

/** Between two people, each has a button with their own name on it. */
export function resignPage(context: Context, sides: PageOf<'resign'>): Dialog {
  const { say, send, wording } = context;
  const alone = sides.length === 1;
  const title = resignLabel(context);
  const isSameName = wording.player('a').name === wording.player('b').name;
  const answers = sides.map((side) => {
    const { name } = wording.player(side);
    const told = isSameName ? `${name} (${say(`side-${side}`)})` : name;
    const label = alone ? title : say('resign-side', { name: told });
    return button('confirm', label, () => send({ menu: { resign: side } }), true);
  });
  const asked = isUnanswered(context) ? 'withdraw-question' : 'resign-question';
  const text = say(alone ? asked : 'resign-who');
  return question(context, title, text, answers);
}

export function undoPage(context: Context): Dialog {
  const { say, send } = context;
  return question(context, say('undo'), say('undo-question'), [
    button('confirm', say('undo'), () => send({ menu: 'undo' }), true),
  ]);
}

export function deleteAllPage(context: Context): Dialog {
  const { say, send } = context;
  return question(context, say('games-clear'), say('games-clear-question'), [
    button('confirm', say('games-clear'), () => send({ menu: 'deleteAll' }), true),
  ]);
}

export function deletePage(context: Context, game: PageOf<'delete'>): Dialog {
  const { say, send } = context;
  const { friend, key, winner } = game;
  const isRunning = friend !== undefined && !winner;
  const text = html`<span class="kept">${described(context, game)}</span>
    ${say(isRunning ? 'games-delete-running' : 'games-delete-question')}`;
  const giveUp = say(friend?.isUnanswered ? 'menu-withdraw' : 'menu-resign');
  return question(context, say('games-delete'), text, [
    ...(isRunning
      ? [button('resign', giveUp, () => send({ open: { resignSaved: key } }), true)]
      : []),
    button('confirm', say('games-delete'), () => send({ menu: { delete: key } }), !isRunning),
  ]);
}

export function roomPage(context: Context, { exported, finished }: PageOf<'room'>): Dialog {
  const { say, send } = context;
  return question(context, say('keep-room'), say('room-question'), [
    button('export', say('games-export'), () => send({ menu: 'export' }), !exported),
    button(
      'confirm',
      say('room-drop', { count: finished }),
      () => send({ menu: 'makeRoom' }),
      exported,
    ),
  ]);
}
