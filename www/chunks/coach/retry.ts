// Trying a reviewed choice again.

import type { Verdict } from '#bindings/board.js';
import type { Debrief, RankedPlay } from '#bindings/coach.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { button } from '../../ui/buttons.ts';
import type { Bar, Context } from '../../ui/context.ts';
import { subjectOf } from './takeaway.ts';
import { lackText, whyText } from './why.ts';

/** Every play of the throw that is being tried, best first. */
const rankings = new WeakMap<Context, RankedPlay[]>();

async function begin(context: Context, { report }: Debrief, step: number): Promise<void> {
  const { plays } = await context.engine.rank(report.throws[step]?.position ?? '');
  if (context.screen.mode.kind !== 'review') return;
  rankings.set(context, plays);
  const choices = plays.map(({ isClose, moves, reply }) => ({
    moves: moves.join(' '),
    isRight: isClose,
    reply: reply?.moves.join(' ') ?? '',
  }));
  context.send({ review: { retry: [step, choices] } });
}

export function retryButton(
  context: Context,
  debrief: Debrief,
  step: number | undefined,
  label: string,
  isPrimary: boolean,
): TemplateResult | typeof nothing {
  if (step === undefined) return nothing;
  // Should the engine have failed since the review, reopening that says why.
  const retry = () => begin(context, debrief, step).catch(() => context.send({ open: 'review' }));
  return button('try-choice', label, () => void retry(), isPrimary);
}

export function retryBar(context: Context, debrief: Debrief, step: number, verdict: Verdict): Bar {
  const { messages, say, screen, send, wording } = context;
  const plays = rankings.get(context) ?? [];
  const made = plays.find(({ after }) => after === screen.board.position);
  const back = button('back-to-review', say('review-back'), () => send({ review: { seek: step } }));
  const panel = (...buttons: unknown[]) => html`<div class="buttons">${buttons}${back}</div>`;
  if (verdict === 'open' || !made) {
    const lead = say('review-find', { number: step + 1 });
    return { lead, text: wording.status().text, spoken: wording.arrows(), panel: panel() };
  }
  if (made.isClose || !made.lacks) {
    const { worst } = debrief[subjectOf(context)];
    const next = worst.includes(step) ? worst[worst.indexOf(step) + 1] : undefined;
    const why = made === plays[0] ? debrief.explanations[step]?.why : undefined;
    return {
      lead: say('review-found'),
      text: whyText(messages, why ?? made.why),
      panel: panel(retryButton(context, debrief, next, say('review-next'), true)),
    };
  }
  return {
    lead: say('puzzle-missed'),
    text: lackText(context, made.lacks, made.reply),
    note: made.reply && say('review-reply-arrows'),
    spoken: wording.arrows(),
    panel: panel(
      button('again', say('retry'), () => send({ review: 'again' }), true),
      button('show', say('review-show-better'), () => send({ review: 'showSolution' })),
    ),
  };
}
