// The board on which she plays both sides. Its menu also leads to lessons, puzzles and other
// games, none of which may take the place of hers unasked.

import type { DaldosaGame } from '../../../element/api.ts';
import type { AnnotatedGame, Studio } from '../../../chunks/analysis/api.ts';
import { createGame, pageTheme, studioWhenReady, whenReady } from '../elements.ts';

interface Owner {
  hasGame(): boolean;
  /** Her game has been played on or taken back, or she has chosen another. */
  played(game: AnnotatedGame): void;
  redraw(): void;
}

export class Recorder {
  readonly element: DaldosaGame;
  /** What is on the board: her game, another that could replace it, or something that is no game. */
  shows: 'hers' | 'another' | 'no-game' = 'hers';
  private studio: Studio | undefined;
  /** The record when the board last showed her game. */
  private hers: string | undefined;

  /** It starts from the end of the game in `link`. */
  constructor(
    link: string | undefined,
    private readonly owner: Owner,
  ) {
    this.element = createGame('recorder', {
      opponent: 'human',
      auto: 'off',
      speed: 'fast',
      theme: pageTheme(),
      game: link,
    });
    // The element reports its own failures.
    this.listen().catch(() => undefined);
  }

  /** Makes the game on the board hers. */
  adopt(): void {
    if (!this.studio) return;
    [this.shows, this.hers] = ['hers', this.element.record];
    this.owner.played(this.studio.readGame(this.hers));
  }

  private async listen(): Promise<void> {
    const { element } = this;
    await whenReady(element);
    this.hers = element.record;
    this.studio = await studioWhenReady(element);
    element.addEventListener('daldosa-change', () => this.follow());
    this.follow();
  }

  private follow(): void {
    const { element, owner, studio } = this;
    if (!studio?.showsOwnGame()) this.shows = 'no-game';
    else if (element.record === this.hers) this.shows = 'hers';
    else if (owner.hasGame() && this.isAnother(studio)) this.shows = 'another';
    else this.adopt();
    owner.redraw();
  }

  /** Undo keeps the first throw, so a game with none is a new one. */
  private isAnother(studio: Studio): boolean {
    return this.shows !== 'hers' || studio.readGame(this.element.record).throws.length === 0;
  }
}
