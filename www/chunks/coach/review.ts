import type { ReviewView } from '#bindings/board.js';
import type { Report } from '#bindings/coach.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { button } from '../../ui/buttons.ts';
import type { Bar, Context } from '../../ui/context.ts';
import type { Status } from '../../ui/wording.ts';
import { stepper } from '../replay/stepper.ts';
import { betterPlay, betterText } from './better.ts';
import { graph } from './graph.ts';
import { percent, reasonsText } from './reasons.ts';
import { summary } from './summary.ts';

export { default as css } from './review.css';

const answers = new WeakMap<Context, { progress: number; report?: Report | undefined }>();

/** Reviews a game. The session gets each throw's better play, and the report stays here. */
export async function ask(
  context: Context,
  { ticket, record }: { ticket: number; record: string },
): Promise<string[]> {
  const answer: { progress: number; report?: Report | undefined } = { progress: 0 };
  answers.set(context, answer);
  answer.report = await context.engine.review(record, (progress) => {
    const { mode } = context.screen;
    answer.progress = progress;
    context.send('refresh');
    return mode.kind === 'review' && mode.view.ticket === ticket;
  });
  return (answer.report?.throws ?? []).map(
    (reviewed) => betterPlay(reviewed)?.moves.join(' ') ?? '',
  );
}

export function bar(context: Context, view: ReviewView): Bar {
  const { say } = context;
  const { progress = 0, report } = answers.get(context) ?? {};
  if (report) return { ...status(context, view, report), panel: panel(context, view, report) };
  return {
    lead: say('review-lead'),
    text: say('review-working'),
    panel: html`<progress value=${progress} aria-label=${say('review-working')}></progress>
      <div class="buttons">${leave(context)}</div>`,
  };
}

const leave = ({ say, send }: Context): TemplateResult =>
  button('leave', say('close'), () => send('leave'));

function status(context: Context, { step }: ReviewView, report: Report): Status {
  const { messages, say, wording } = context;
  const reviewed = report.throws[step];
  if (!reviewed) return { lead: wording.status().lead, text: say('review-intro') };
  const { best, grade, moves, side } = reviewed;
  const lead = say('review-throw', {
    ...wording.player(side),
    number: step + 1,
    moves: moves.join(', ') || say('review-no-move'),
  });
  if (!grade || !best) {
    // A game that was left or resigned can stop with a choice still to make.
    const mayBeUnplayed = step === report.throws.length - 1 && (!report.winner || report.resigned);
    return { lead, text: mayBeUnplayed ? '' : say('review-no-choice') };
  }
  const better = betterText(context, reviewed);
  // The reasons are the best play's, so they are given only where that play is named.
  const why =
    better || grade === 'best' ? reasonsText(messages, best.reasons, 1) : say('review-close');
  return { lead, text: [`${say(`grade-${grade}`)}.`, better, why].filter(Boolean).join(' ') };
}

function panel(context: Context, view: ReviewView, report: Report): TemplateResult {
  const { frame, messages, say, screen, send, wording } = context;
  const [{ showsBetter, step }, side] = [view, screen.board.near];
  const reviewed = report.throws[step];
  const chanceOfA = report.throws[step - 1]?.chance ?? report.start;
  const label = say('review-chance', {
    ...wording.player(side),
    chance: percent(messages, side === 'a' ? chanceOfA : 1 - chanceOfA),
  });
  const go = (seek: number): void => void send({ review: { seek } });
  /** Goes to a throw that was picked from a list further down. */
  const reveal = (to: number): void => {
    go(to);
    frame.querySelector('.panel')?.scrollTo(0, 0);
  };
  const swap = (): void => void send({ review: showsBetter ? 'showPlayed' : { seek: step } });
  const hasBetter = reviewed && betterPlay(reviewed);

  return html`<small aria-hidden="true">${label}</small> ${graph({ report, side, step, label, go })}
    ${stepper(context, step, report.throws.length, go)}
    <div class="buttons">
      ${reviewed ? button('play-on', say('replay-play-on'), () => send({ review: 'playOn' })) : nothing}
      ${reviewed ? button('analyse', say('analyse'), () => send({ open: 'analysis' })) : nothing}
      ${hasBetter ? button('swap', say(showsBetter ? 'review-show-played' : 'review-show-better'), swap) : nothing}
      ${leave(context)}
    </div>
    ${summary(context, report, step, reveal)}`;
}
