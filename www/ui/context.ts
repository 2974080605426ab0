import type { Chunk, Failure, Intent, Screen, Session } from '#bindings/board.js';
import type { TemplateResult } from 'lit/html.js';
import type { EngineClient } from '../engine/client.ts';
import type { Messages, Say } from '../locales/messages.ts';
import type { Status, Wording } from './wording.ts';

/** All that a template gets: what to show, words for it, and the way to ask for a change. */
export interface Context {
  readonly screen: Screen;
  /** Gives the refusal, if there is one. */
  readonly send: (intent: Intent) => Failure | undefined;
  readonly load: (chunk: Chunk) => Promise<unknown>;
  readonly messages: Messages;
  readonly say: Say;
  readonly wording: Wording;
  readonly engine: EngineClient;
  /** Tells the player of a wait, if it is long. */
  readonly delay: { watch<Value>(work: Promise<Value>): Promise<Value> };
  /** What the templates are rendered into. */
  readonly frame: HTMLElement;
  readonly canvas: {
    element: HTMLCanvasElement;
    session: Session;
    colours: number[];
    follow(): void;
  };
}

/** What a mode puts under the board. */
export interface Bar extends Status {
  panel?: TemplateResult | undefined;
  /** An author's text, which stands after the lead, and the class that the bar then has. */
  authored?: { words: TemplateResult[]; look: string } | undefined;
  /** What only a screen reader is told, such as the holes that the arrows join. */
  spoken?: string;
  /** What it lays over the board. */
  over?: TemplateResult;
  /** A card that covers the board until it is answered. */
  card?: TemplateResult;
  /** What must stay in view above the board. */
  warning?: string | undefined;
}

/** A page that covers the board. */
export interface Dialog {
  title: string;
  body: TemplateResult;
}
