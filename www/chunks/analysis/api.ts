// How the editors' page works an element. It is private to the site, so it is no attribute or method.

/** A figure or an exercise, as the attributes of the same names. The rules may forbid the position. */
export interface Draft {
  position: string;
  marks: string;
  arrows: string;
  loop: string;
  crop: string;
  labels: string;
  answer: string;
}

/** A draft and what there is to say of it, in the element's language. An empty text says nothing. */
export interface Report extends Draft {
  /** Why it cannot be published yet. */
  problem: string;
  /** The engine's objection to an exercise's answer. */
  warning: string;
  /** The default text alternative. */
  alt: string;
  /** A figure's width for each unit of its height, where that is not the whole boat's. */
  shape: number | undefined;
}

export interface AnnotatedGame {
  /** From `v1.` on, with the names and the comments. */
  link: string;
  /** Of sides a and b. */
  names: [string, string];
  /** The comment on the start. */
  preface: string;
  throws: { side: 'a' | 'b'; words: string; comment: string }[];
}

export interface Studio {
  /**
   * Makes the element a set-up board, until its attributes start something else. `changed` hears of
   * every change, and of this one. A draft that cannot be read throws, and changes nothing.
   */
  edit(kind: 'figure' | 'exercise', draft: Partial<Draft>, changed: (it: Report) => void): void;
  picture(type: 'image/png' | 'image/svg+xml', hasSea: boolean): Promise<Blob>;
  /** Reads a link, a record or a position. An `Error` has its cause in the element's language. */
  readGame(text: string): AnnotatedGame;
  /** The link of a game with its names, preface and comments as they are now. */
  annotate(game: AnnotatedGame): string;
  /** Whether the board has the player's own game, and not a lesson or the like over it. */
  showsOwnGame(): boolean;
  /** Shows a replay after so many throws. */
  seek(throws: number): void;
  /** The games that this browser keeps under a `save` name, latest first. */
  keptGames(save: string): { title: string; link: string }[];
  /** The `labels` that name the parts of the boat. */
  partLabels(): string;
  /** The built-in puzzles, each with the engine's reasons. `number` counts from 1. */
  puzzleCount(): Promise<number>;
  puzzle(number: number): Promise<{ position: string; answer: string; explanation: string }>;
}

export const STUDIO = Symbol.for('daldosa.studio');

/** Loads the studio into an element that has been defined. It rejects as `ready` does. */
export const studioOf = (element: HTMLElement): Promise<Studio> =>
  (element as unknown as Record<typeof STUDIO, () => Promise<Studio>>)[STUDIO]();
