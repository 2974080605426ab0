import type { ImportReport, SavedGame } from '#bindings/board.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { button, iconButton } from '../../ui/buttons.ts';
import type { Context, Dialog } from '../../ui/context.ts';
import { emblem } from '../../ui/emblems.ts';
import type { PageOf } from './fields.ts';
import { askForFile, readExport } from './files.ts';
import { habitSection } from './habit.ts';
import { described, wantsPlayer } from './saved-game.ts';
import { skillPlot } from './skill.ts';

const GAMES_AT_A_TIME = 20;
/** How many of the games each element lists. */
const listed = new WeakMap<Context, number>();

/** The score against each level, and every game kept in this browser. */
export function gamesPage(context: Context, page: PageOf<'games'>): Dialog {
  const { say, send } = context;
  const { aside, games, score } = page.library;
  const shown = listed.get(context) ?? GAMES_AT_A_TIME;
  const waits = (game: SavedGame): number => Number(wantsPlayer(game));
  const latest = games
    .sort((one, other) => waits(other) - waits(one) || other.time - one.time)
    .slice(0, shown);
  const showMore = (): void => {
    listed.set(context, shown + GAMES_AT_A_TIME);
    send('refresh');
  };
  const standing = html`${scoreTable(context, score)} ${habitSection(context, page.skill)}
  ${skillPlot(context, page.skill)}`;
  // Games that wait for the player matter more than the score.
  const hasFriends = games.some(wantsPlayer);
  const take = async (file: File): Promise<void> =>
    void send({ menu: { import: await readExport(file) } });
  return {
    title: say('menu-games'),
    body: html`${hasFriends ? nothing : standing}
      <h3>${say('games-list')}</h3>
      ${
        games.length === 0
          ? html`<p>${say('games-none')}</p>`
          : html`<ul class="games">
              ${latest.map((game) => row(context, game, game.key === page.onBoard))}
            </ul>`
      }
      ${games.length > shown ? button('more', say('games-more'), showMore) : nothing}
      ${hasFriends ? standing : nothing}
      <small>${say('games-export-note')}</small>
      ${page.imported && outcome(context, page.imported)}
      <div class="buttons even">
        ${button('open', say('menu-open'), () => send({ menu: { open: 'open' } }))}
        ${button('export', say('games-export'), () => send({ menu: 'export' }))}
        ${askForFile('import', say('games-import'), take)}
        ${page.isFull ? button('room', say('keep-room'), () => send({ menu: { open: 'room' } }), true) : nothing}
        ${aside > 0 ? button('aside', say('games-aside', { count: aside }), () => send({ menu: 'exportAside' })) : nothing}
        ${button('clear', say('games-clear'), () => send({ menu: { open: 'deleteAll' } }))}
      </div>`,
  };
}

function outcome({ say }: Context, report: ImportReport): TemplateResult {
  const { added, known, puzzles, unreadable, refused, trouble } = report;
  const sentences = [
    say('import-done', { added, known }),
    puzzles > 0 ? say('import-puzzles', { count: puzzles }) : '',
    unreadable > 0 ? say('import-unreadable', { count: unreadable }) : '',
    refused > 0 ? say('import-refused', { count: refused }) : '',
  ];
  const wrong = trouble !== undefined || unreadable + refused > 0;
  return html`<p class=${wrong ? 'wrong' : ''} role="alert">
    ${trouble ? say(trouble) : sentences.join(' ')}
  </p>`;
}

function scoreTable({ say }: Context, score: number[][]): TemplateResult {
  const columns = ['level', 'won', 'helped', 'lost'] as const;
  const line = (counts: number[], level: number): TemplateResult =>
    html`<tr>
      <th scope="row">${emblem(level)}${say(`level-${level}`)}</th>
      ${counts.map((count) => html`<td>${count}</td>`)}
    </tr>`;
  return html`<table class="score">
    <caption>
      ${say('games-score')}
    </caption>
    <tr>
      ${columns.map((column) => html`<th scope="col">${say(`games-${column}`)}</th>`)}
    </tr>
    ${score.map((counts, index) => line(counts, index + 1))}
  </table>`;
}

function row(context: Context, game: SavedGame, isOnBoard: boolean): TemplateResult {
  const { say, send } = context;
  return html`<li>
    <button
      class="kept"
      aria-current=${isOnBoard}
      @click=${() => send({ open: { saved: game.key } })}
    >
      ${described(context, game, isOnBoard)}
    </button>
    ${iconButton('delete', say('games-delete'), () => send({ menu: { open: { delete: game.key } } }))}
  </li>`;
}
