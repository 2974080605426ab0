import type { Table } from '#bindings/board.js';
import type { TemplateResult } from 'lit/html.js';

/** What the status line says: a few words in bold, then a sentence. */
export interface Status {
  lead: string;
  text: string;
}

/** Something that borrows the board, such as a lesson or a review, while the game waits. */
export interface Activity {
  /** The table on the board. The activity owns it, and frees it on `close`. */
  readonly table: Table;
  /** A class for the frame: `figure` has no controls at all; `study` puts a large panel by the board. */
  readonly layout: 'figure' | 'lesson' | 'study';
  /** Takes the place of the usual status, which it is given. */
  status?(usual: Status): Status;
  /** Controls and text below the status. */
  panel?(): TemplateResult;
  /** Called after each change of the table, before it is shown. */
  changed?(): void;
  close(): void;
}

/** A page of the menu, or any other panel that covers the board. */
export interface Dialog {
  title(): string;
  body(): TemplateResult;
  /** The page that led here. */
  readonly parent?: Dialog;
}

/** A message that stays until it is dismissed. */
export interface Notice {
  text(): string;
  retry?(): void;
}
