import { html, nothing, type TemplateResult } from 'lit/html.js';
import type { Dialog } from '../element/activity.ts';
import type { Session } from '../element/session.ts';
import { settingsFrom } from '../element/settings.ts';
import { Wording } from '../element/wording.ts';
import type { KeptGame, Shelf } from '../keep/shelf.ts';
import { visit } from '../replay/replay.ts';
import { confirmPage } from './confirm.ts';
import { button } from '../element/buttons.ts';
import { offerFile } from './fields.ts';

const LEVELS = [1, 2, 3, 4, 5];
const GAMES_AT_A_TIME = 20;

/** The score against each level, and every game kept in this browser. */
export function gamesPage(session: Session, parent: Dialog, shelf: Shelf): Dialog {
  const games = shelf.games();
  const aside = shelf.setAside();
  let shown = GAMES_AT_A_TIME;

  const showMore = (): void => {
    shown += GAMES_AT_A_TIME;
    session.render();
  };
  const clear = (): void => {
    const chosen = shelf.settings();
    for (const name of ['theme', 'lang'])
      if (name in chosen) session.host.element.removeAttribute(name);
    Object.assign(session.settings, settingsFrom(session.attributes));
    // The new game waits for a tap, so that nothing is stored until the player plays again.
    session.begun = false;
    session.startGame(session.startingTable());
    shelf.clear();
  };

  const page: Dialog = {
    parent,
    title: () => session.say('menu-games'),
    body() {
      const { say } = session;
      return html`${score(session, games)}
        <h3>${say('games-list')}</h3>
        ${
          games.length === 0
            ? html`<p>${say('games-none')}</p>`
            : html`<ul class="games">
                ${games.slice(0, shown).map((game) => row(session, shelf, game))}
              </ul>`
        }
        <div class="buttons">
          ${games.length > shown ? button('more', say('games-more'), showMore) : nothing}
          ${
            aside.length > 0
              ? button('aside', say('games-aside', { count: aside.length }), () =>
                  offerFile('daldosa-saves.txt', aside.join('\n\n')),
                )
              : nothing
          }
          ${button('clear', say('games-clear'), () => {
            session.showDialog(
              confirmPage(session, page, 'games-clear', 'games-clear-question', clear),
            );
          })}
        </div>`;
    },
  };
  return page;
}

function score({ say }: Session, games: KeptGame[]): TemplateResult {
  const outcomes = ['won', 'helped', 'lost'];
  const outcomeOf = ({ view: { winner, human, helped } }: KeptGame): string | undefined =>
    winner && (winner !== human ? 'lost' : helped ? 'helped' : 'won');
  const count = (level: number, outcome: string): number =>
    games.filter((game) => game.view.level === level && outcomeOf(game) === outcome).length;
  return html`<table class="score">
    <caption>
      ${say('games-score')}
    </caption>
    <tr>
      ${['level', ...outcomes].map((column) => html`<th scope="col">${say(`games-${column}`)}</th>`)}
    </tr>
    ${LEVELS.map(
      (level) =>
        html`<tr>
          <th scope="row">${say('new-level', { level, name: say(`level-${String(level)}`) })}</th>
          ${outcomes.map((outcome) => html`<td>${count(level, outcome)}</td>`)}
        </tr>`,
    )}
  </table>`;
}

function row(session: Session, shelf: Shelf, { key, time, view }: KeptGame): TemplateResult {
  const { host, say } = session;
  const { helped, human, level, winner } = view;
  const wording = new Wording(say, view);
  const players = level
    ? say('games-against', { level, name: say(`level-${String(level)}`) })
    : say('games-between', { a: wording.player('a').name, b: wording.player('b').name });
  const result = winner ? wording.result(winner).lead : say('games-unfinished');
  const date = new Date(time).toLocaleString(host.messages.locales, {
    dateStyle: 'medium',
    timeStyle: 'short',
  });

  const open = (): void => {
    const table = winner ? shelf.peek(key)?.table : shelf.take(key);
    if (table && winner) session.attempt(() => visit(session, table));
    else if (table) session.resumeGame(table);
  };
  return html`<li>
    <button @click=${open}>
      <b>${result} ${level && helped && winner === human ? say('games-was-helped') : nothing}</b>
      <small>${players} · ${date}</small>
    </button>
  </li>`;
}
