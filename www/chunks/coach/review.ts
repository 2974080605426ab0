import type { ReviewView } from '#bindings/board.js';
import type { Debrief, ReviewedThrow } from '#bindings/coach.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { button } from '../../ui/buttons.ts';
import type { Bar, Context } from '../../ui/context.ts';
import type { Status } from '../../ui/wording.ts';
import { stepper } from '../replay/stepper.ts';
import { graph } from './graph.ts';
import { percent } from './numbers.ts';
import { retryBar, retryButton } from './retry.ts';
import { betterMoves, summary } from './summary.ts';
import { costliestHabit, praise, subjectOf } from './takeaway.ts';
import { lackText, replyText, whyText } from './why.ts';

export { default as css } from './review.css';

interface Answer {
  progress: number;
  debrief?: Debrief | undefined;
}

const answers = new WeakMap<Context, Answer>();

/** Reviews a game. The session gets each throw's better play, and the rest stays here. */
export async function ask(
  context: Context,
  { ticket, record }: { ticket: number; record: string },
): Promise<string[]> {
  const answer: Answer = { progress: 0 };
  answers.set(context, answer);
  answer.debrief = await context.engine.review(record, (progress) => {
    const { mode } = context.screen;
    answer.progress = progress;
    context.send('refresh');
    return mode.kind === 'review' && mode.view.ticket === ticket;
  });
  return (answer.debrief?.report.throws ?? []).map((reviewed) => betterMoves(reviewed).join(' '));
}

export function bar(context: Context, view: ReviewView): Bar {
  const { say } = context;
  const { progress = 0, debrief } = answers.get(context) ?? {};
  if (debrief && view.retry) return retryBar(context, debrief, view.step, view.retry);
  if (debrief) return { ...status(context, view, debrief), panel: panel(context, view, debrief) };
  return {
    lead: say('review-lead'),
    text: say('review-working'),
    panel: html`<progress value=${progress} aria-label=${say('review-working')}></progress>
      <div class="buttons">${leave(context)}</div>`,
  };
}

const leave = ({ say, send }: Context): TemplateResult =>
  button('leave', say('close'), () => send('leave'));

function opening(context: Context, debrief: Debrief): Status {
  const { name, who } = context.wording.player(subjectOf(context));
  const lead = `${who === 'you' ? '' : `${name}.`} ${praise(context, debrief)}`.trim();
  return { lead, text: costliestHabit(context, debrief) };
}

function status(context: Context, { arrows, step }: ReviewView, debrief: Debrief): Status {
  const { messages, say, wording } = context;
  const { explanations, report } = debrief;
  const [reviewed, explanation] = [report.throws[step], explanations[step]];
  if (!reviewed) return opening(context, debrief);
  const lead = say('review-throw', { ...wording.player(reviewed.side), number: step + 1 });
  if (!reviewed.grade || !explanation) {
    // A game that was left or resigned can stop with a choice still to make.
    const mayBeUnplayed = step === report.throws.length - 1 && (!report.winner || report.resigned);
    return { lead, text: mayBeUnplayed ? '' : say('review-no-choice') };
  }
  const { reply, why } = explanation;
  if (arrows === 'reply' && reply) return { lead, text: replyText(context, reply) };
  const grade = say(`grade-${reviewed.grade}`);
  if (reviewed.grade === 'best') return { lead, text: `${grade}. ${whyText(messages, why)}` };
  const hasBetter = betterMoves(reviewed).length > 0;
  const reason = hasBetter ? lackText(context, why, reply) : say('review-close');
  return { lead, text: `${grade}. ${reason}` };
}

function panel(context: Context, view: ReviewView, debrief: Debrief): TemplateResult {
  const { frame, messages, say, send, wording } = context;
  const [{ step }, { report }, side] = [view, debrief, subjectOf(context)];
  const { worst } = debrief[side];
  const reviewed = report.throws[step];
  const chanceOfA = report.throws[step - 1]?.chance ?? report.start;
  const chance = say('review-chance', {
    ...wording.player(side),
    chance: percent(messages, side === 'a' ? chanceOfA : 1 - chanceOfA),
  });
  // The analysis board gives the chance with the dice thrown.
  const label = reviewed ? `${chance} ${say('review-before-throw')}` : chance;
  const go = (seek: number): void => void send({ review: { seek } });
  /** Goes to a throw that was picked from a list further down. */
  const reveal = (to: number): void => {
    go(to);
    frame.querySelector('.panel')?.scrollTo(0, 0);
  };
  const buttons = reviewed
    ? throwButtons(context, view, debrief, reviewed)
    : retryButton(context, debrief, worst[0], say('review-retry', { count: worst.length }), true);

  return html`<small aria-hidden="true">${label}</small>
    ${graph({ report, side, step, marked: worst, label, go })}
    ${stepper(context, step, report.throws.length, go)}
    <div class="buttons">${buttons} ${leave(context)}</div>
    <details>
      <summary>${say('review-figures')}</summary>
      <div>${summary(context, report, step, reveal)}</div>
    </details>`;
}

function throwButtons(
  context: Context,
  { arrows, step }: ReviewView,
  debrief: Debrief,
  reviewed: ReviewedThrow,
): TemplateResult {
  const { say, send } = context;
  const reply = debrief.explanations[step]?.reply?.moves.join(' ');
  const showsBetter = arrows === 'better';
  const swap = (): void => void send({ review: showsBetter ? 'showPlayed' : { seek: step } });
  const ofAMistake = html`${retryButton(context, debrief, step, say('retry'), false)}
  ${button('swap', say(showsBetter ? 'review-show-played' : 'review-show-better'), swap)}
  ${reply ? button('reply', say('review-show-reply'), () => send({ review: { showReply: reply } })) : nothing}`;
  return html`${betterMoves(reviewed).length > 0 ? ofAMistake : nothing}
  ${button('play-on', say('replay-play-on'), () => send({ review: 'playOn' }))}
  ${button('analyse', say('analyse'), () => send({ open: 'analysis' }))}`;
}
