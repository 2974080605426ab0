// The pages that ask before something that is hard to take back.

import { html, type TemplateResult } from 'lit/html.js';
import { button } from '../../ui/buttons.ts';
import type { Context, Dialog } from '../../ui/context.ts';
import type { PageOf } from './fields.ts';
import { described } from './games.ts';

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

/** Between two people, each has a button with their own name on it. */
export function resignPage(context: Context, sides: PageOf<'resign'>): Dialog {
  const { say, send, wording } = context;
  const alone = sides.length === 1;
  const answers = sides.map((side) => {
    const label = alone ? say('menu-resign') : say('resign-side', wording.player(side));
    return button('confirm', label, () => send({ menu: { resign: side } }), true);
  });
  const text = say(alone ? 'resign-question' : 'resign-who');
  return question(context, say('menu-resign'), text, answers);
}

export function deleteAllPage(context: Context): Dialog {
  const { say, send } = context;
  return question(context, say('games-clear'), say('games-clear-question'), [
    button('confirm', say('games-clear'), () => send({ menu: 'deleteAll' }), true),
  ]);
}

export function deletePage(context: Context, game: PageOf<'delete'>): Dialog {
  const { say, send } = context;
  const text = html`<span class="kept">${described(context, game)}</span>
    ${say('games-delete-question')}`;
  return question(context, say('games-delete'), text, [
    button('confirm', say('games-delete'), () => send({ menu: { delete: game.key } }), true),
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
