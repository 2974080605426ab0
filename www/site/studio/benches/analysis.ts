import { html, type TemplateResult } from 'lit/html.js';
import type { DaldosaGame } from '../../../element/api.ts';
import { button } from '../controls.ts';
import { createGame, whenReady } from '../elements.ts';
import { showable } from '../preview.ts';
import { PlainBench } from './plain.ts';
import { strayNote } from './views.ts';

/** "Play from here" turns the board into a game, whose moves are no part of her work. */
const hasBecomeGame = (board: DaldosaGame) => board.getAttribute('mode') !== 'analyse';

/**
 * The reader starts from whatever she leaves on the board. The board can hold a position that
 * could not be published, so the preview judges it, unseen.
 */
export class AnalysisBench extends PlainBench {
  private board: DaldosaGame | undefined;
  /** The attributes that the board stands for, with its own changes. */
  private shown = '';

  override stage(): TemplateResult {
    const { embedding, faults, preview, say } = this.form;
    if (!this.board || this.shown !== this.wanted) this.board = this.createBoard();
    if (!faults.height) this.board.style.height = `${embedding.height}px`;
    const goBack = () => {
      this.board = undefined;
      this.form.redraw();
    };
    const strayed = hasBecomeGame(this.board) ? say('strayed-position') : '';
    return html`${this.board}${strayNote(strayed, [button(say('strayed-position-back'), goBack)])}
      <div hidden>${preview.element}</div>`;
  }

  private get wanted(): string {
    return this.keyOf(this.form.values.position);
  }

  private keyOf(position: string | undefined): string {
    return JSON.stringify([position, { ...showable(this.form.embedding), position: undefined }]);
  }

  private createBoard(): DaldosaGame {
    const board = createGame('analysis', showable(this.form.embedding));
    this.shown = this.wanted;
    const follow = () => {
      if (hasBecomeGame(board)) {
        this.form.redraw();
        return;
      }
      this.shown = this.keyOf(board.position);
      this.form.edit({ position: board.position });
    };
    // Until it is ready, its changes are not hers. The preview reports a failure.
    whenReady(board).then(
      () => board.addEventListener('daldosa-change', follow),
      () => undefined,
    );
    return board;
  }
}
