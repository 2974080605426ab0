// The engine's view of the position on a set-up board.

import type { AnalysisView } from '#bindings/board.js';
import type { Ranking } from '#bindings/coach.js';
import type { Context } from '../../ui/context.ts';
import { viewOf } from './edit.ts';

export interface Question {
  position: string;
  ranking?: Ranking;
  hasFailed?: boolean;
  /** Which play the arrows show. */
  shown: number;
}

const latest = new WeakMap<Context, Question>();

const needsEngine = ({ answers, fault, purpose, tool }: AnalysisView): boolean =>
  !fault && (purpose === 'analysis' ? tool === 'play' : answers.length > 0);

export function questionOf(context: Context, view: AnalysisView): Question | undefined {
  const question = latest.get(context);
  return needsEngine(view) && question?.position === view.position ? question : undefined;
}

export function ask(context: Context, position: string): void {
  const question: Question = { position, shown: 0 };
  latest.set(context, question);
  void context.delay
    .watch(context.engine.rank(position))
    .then(
      (ranking) => (question.ranking = ranking),
      () => (question.hasFailed = true),
    )
    .then(() => context.send('refresh'));
}

export function show(context: Context, question: Question, index: number): void {
  const play = question.ranking?.plays[index];
  question.shown = index;
  if (play) context.send({ analysis: { show: play.moves.join(' ') } });
}

export function followRanking(context: Context): void {
  const [view, { board, places }] = [viewOf(context), context.screen];
  // Without places the element has left its page, and must not start the engine again.
  if (!view || !places || !needsEngine(view)) return;
  const question = questionOf(context, view);
  if (!question) ask(context, view.position);
  else if (view.purpose === 'analysis' && board.arrows.length === 0)
    show(context, question, question.shown);
}
