import type { Advice, Debrief, Ranking } from '#bindings/coach.js';

/** The player only moves. The coach is a larger module that also explains. */
export type Role = 'player' | 'coach';

/** What the engine can be asked, and what it answers. */
export interface Questions {
  start: { ask: object; answer: true };
  /** Hands in a module or a file that the engine has said that it lacks. */
  take: { ask: { name: string; content: WebAssembly.Module | Uint8Array }; answer: true };
  /** Only makes sure of all that a level needs in a position. */
  prepare: { ask: { position: string; level: number }; answer: true };
  best: { ask: { position: string; level: number; seed: number }; answer: string };
  hint: { ask: { position: string }; answer: Advice };
  rank: { ask: { position: string }; answer: Ranking };
  /** One batch of rollouts, for each of some positions that a play leaves. */
  rollOut: { ask: { position: string; afters: string[]; batch: number }; answer: number[] };
  /** Begins a review. Each `reviewStep` then does one throw's work, so other questions can come between. */
  review: { ask: { record: string }; answer: number };
  reviewStep: { ask: { review: number }; answer: number | Debrief };
  dropReview: { ask: { review: number }; answer: true };
}

export type Kind = keyof Questions;

export type Request = { [K in Kind]: { id: number; kind: K } & Questions[K]['ask'] }[Kind];

/** The engine answers only once it has all that the question needs, so no answer depends on what has come. */
export type Reply = { id: number } & (
  { answer: unknown } | { error: string } | { lacks: string[] }
);
