import { html, nothing } from 'lit/html.js';
import { button } from '../../ui/buttons.ts';
import type { Context, Dialog } from '../../ui/context.ts';
import type { PageOf } from './fields.ts';

const COLUMNS = ['number', 'player', 'dice', 'moves'] as const;

/** The move list, latest throw first. */
export function movesPage(
  { say, screen, send, wording }: Context,
  { earlier, lines }: PageOf<'moves'>,
): Dialog {
  const rows = lines.map(
    ({ side, dice, moves, passed, comment }, index) =>
      html`<tr>
        <td>${earlier + index + 1}</td>
        <td class="player ${side}"><bdi>${wording.player(side).name}</bdi></td>
        <td class="marks">${dice.join(' · ')}</td>
        <td>
          ${passed ? html`<i>${say('moves-lost')}</i>` : moves.map((move) => html`<span class="move">${move}</span> `)}
          ${comment ? html`<small dir="auto" .textContent=${comment}></small>` : nothing}
        </td>
      </tr>`,
  );
  const table = html`<table tabindex="0" aria-labelledby="title">
    <thead>
      <tr>
        ${COLUMNS.map((column) => html`<th scope="col">${say(`moves-${column}`)}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${rows.reverse()}
    </tbody>
  </table>`;
  return {
    title: say('menu-moves'),
    body: html`${rows.length > 0 ? table : html`<p>${say('moves-none')}</p>`}
    ${earlier > 0 ? button('more', say('games-more'), () => send({ menu: 'moreMoves' })) : nothing}
    ${screen.board.contest.length > 0 ? html`<small>${wording.contest()}</small>` : nothing}`,
  };
}
