export type PictureType = 'image/png' | 'image/svg+xml';

export interface LinkOptions {
  /** An invitation or a seat waits for the visitor to agree, and the promise for their answer. */
  ask?: boolean;
}

/** The public face of `<daldosa-game>`. */
export interface DaldosaGame extends HTMLElement {
  /** Resolves once the game can be played, and rejects if it cannot be loaded. */
  readonly ready: Promise<void>;
  /** The position in notation. It changes as soon as a move is made; the animation follows. */
  position: string;
  /** The whole game as a record. */
  record: string;
  /** The legal next moves; `-` for a lost throw; none before the throw and after the end. */
  readonly moves: string[];
  /** Starts again, from the `position` attribute if there is one. It gives an exercise another try. */
  newGame(): void;
  /** Throws for the side to move. */
  throwDice(): void;
  /** Plays one move, such as `a1-m1`, for the side to move. */
  play(move: string): void;
  /** Goes back to just before the last move that a human chose. The same dice then fall again. */
  undo(): void;
  /** This visitor's side in a game at a distance, else `null`. */
  readonly seat: 'a' | 'b' | null;
  /** The address that the friend needs next, else `null`. Reading it counts as sending it. */
  readonly turnLink: string | null;
  /** Starts a game at a distance as side a, and gives the address for the friend. */
  invite(): Promise<string>;
  /**
   * Shows the game in a shared link, leaving the game in progress as it is. It also joins a game at
   * a distance or takes its next turn, and rejects where such a link cannot be taken.
   */
  openLink(address: string, options?: LinkOptions): Promise<void>;
  /** The board as it stands, with its marks and arrows. A PNG is 3,200 pixels wide. */
  picture(type: PictureType): Promise<Blob>;
}

export interface DaldosaEventDetails {
  'daldosa-change': { position: string };
  'daldosa-end': { winner: 'a' | 'b'; position: string };
  'daldosa-answer': { correct: boolean };
  'daldosa-error': { message: string };
}

type DaldosaEvents = {
  [Type in keyof DaldosaEventDetails]: CustomEvent<DaldosaEventDetails[Type]>;
};

declare global {
  interface HTMLElementTagNameMap {
    'daldosa-game': DaldosaGame;
  }
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- merges the events into the DOM's map
  interface GlobalEventHandlersEventMap extends DaldosaEvents {}
}
