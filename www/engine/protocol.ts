import type { Hint, Ranking, Report } from '#bindings/engine.js';

/** What the engine can be asked, and what it answers. */
export interface Questions {
  start: { ask: { module: WebAssembly.Module }; answer: true };
  best: { ask: { position: string; level: number; seed: number }; answer: string };
  hint: { ask: { position: string }; answer: Hint };
  rank: { ask: { position: string }; answer: Ranking };
  /** Begins a review. Each `reviewStep` then does one throw's work, so other questions can come between. */
  review: { ask: { record: string }; answer: number };
  reviewStep: { ask: { review: number }; answer: number | Report };
  dropReview: { ask: { review: number }; answer: true };
}

export type Kind = keyof Questions;

export type Request = { [K in Kind]: { id: number; kind: K } & Questions[K]['ask'] }[Kind];

export type Reply = { id: number; answer: unknown } | { id: number; error: string };
