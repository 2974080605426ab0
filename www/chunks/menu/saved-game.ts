// A stored game in words, for its row in "My games".

import type { SavedGame } from '#bindings/board.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import type { Context } from '../../ui/context.ts';
import { seated } from '../../ui/wording.ts';

/** Whether a game with a friend has something for the player to do or to see. */
export const wantsPlayer = ({ friend }: SavedGame): boolean =>
  friend !== undefined &&
  (friend.state === 'choose' || friend.delivery === 'unsent' || friend.isEndUnseen);

/** How it stands, who plays, the pegs left and the date. */
export function described(context: Context, game: SavedGame, isOnBoard = false): TemplateResult {
  const { messages, say } = context;
  const date = new Date(game.time);
  // An imported game may have no time, or one that is no date.
  const when =
    date.getTime() > 0 &&
    date.toLocaleString(messages.locales, { dateStyle: 'medium', timeStyle: 'short' });
  const details = [players(context, game), pegs(context, game), when].filter(Boolean);
  return html`<b>
      ${standing(context, game)} ${game.isHelpedWin ? say('games-was-helped') : nothing}
      ${isOnBoard ? html`<i>${say('games-on-board')}</i>` : nothing}
    </b>
    <small>${details.map((it, at) => html`${at > 0 ? ' · ' : ''}<bdi>${it}</bdi>`)}</small>`;
}

function standing({ say }: Context, { friend, players, toMove, winner }: SavedGame): string {
  const owesLink = friend?.delivery === 'unsent';
  if (winner) {
    const result = friend?.isWithdrawn
      ? say('games-withdrawn')
      : say('lead-wins', seated(say, players, winner));
    return owesLink ? `${result} ${say('games-send')}` : result;
  }
  if (!friend) return say('lead-turn', seated(say, players, toMove ?? 'a'));
  if (friend.state === 'choose') return say('games-choose');
  return say(owesLink ? 'games-send' : friend.isUnanswered ? 'games-invited' : 'games-wait');
}

function players({ say }: Context, { friend, players }: SavedGame): string {
  const [a, b] = [seated(say, players, 'a'), seated(say, players, 'b')];
  if (friend) {
    const name = players.find(({ who }) => who === 'other')?.name;
    const number = String(friend.number);
    return name ? say('games-friend', { name, number }) : say('games-nameless', { number });
  }
  const level = a.level || b.level;
  if (level) return say('games-against', { level, name: say(`level-${level}`) });
  return say('games-between', { a: a.name, b: b.name });
}

/** The player's own first. */
function pegs({ say }: Context, { friend, pegs, players }: SavedGame): string | undefined {
  if (!pegs || friend?.isUnanswered || friend?.isWithdrawn) return undefined;
  const [own, other] = players[1]?.who === 'you' ? [pegs[1], pegs[0]] : pegs;
  return say('games-pegs', { own, other });
}
