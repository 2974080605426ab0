import { html, nothing } from 'lit/html.js';
import type { Dialog } from '../element/activity.ts';
import type { Session } from '../element/session.ts';

/** The move list, latest throw first. */
export function movesPage(session: Session, parent: Dialog): Dialog {
  return {
    parent,
    title: () => session.say('menu-moves'),
    body() {
      const { say, table, wording } = session;
      const rows = table.lines().map(
        ({ side, dice, moves, passed, comment }, index) =>
          html`<tr>
            <td>${index + 1}</td>
            <td class="player ${side}"><bdi>${wording.player(side).name}</bdi></td>
            <td class="marks">${dice.join(' · ')}</td>
            <td>
              ${passed ? html`<i>${say('moves-lost')}</i>` : moves.map((move) => html`<span class="move">${move}</span> `)}
              ${comment ? html`<small>${comment}</small>` : nothing}
            </td>
          </tr>`,
      );
      if (rows.length === 0) return html`<p>${say('moves-none')}</p>`;
      return html`<table tabindex="0" aria-labelledby="title">
        <thead>
          <tr>
            ${['number', 'player', 'dice', 'moves'].map((column) => html`<th scope="col">${say(`moves-${column}`)}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${rows.reverse()}
        </tbody>
      </table>`;
    },
  };
}
