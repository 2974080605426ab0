import type { ReviewView } from '#bindings/board.js';
import type { Report } from '#bindings/engine.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { button } from '../../ui/buttons.ts';
import type { Bar, Context } from '../../ui/context.ts';
import type { Status } from '../../ui/wording.ts';
import { stepper } from '../replay/stepper.ts';
import { graph } from './graph.ts';
import { percent, points, reasonsText } from './reasons.ts';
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
    context.send('Nothing');
    return mode.kind === 'review' && mode.view.ticket === ticket;
  });
  return (answer.report?.throws ?? []).map(({ best, grade }) =>
    best && grade !== 'best' ? best.moves.join(' ') : '',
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
  button('leave', say('close'), () => send('Leave'));

function status({ messages, say, wording }: Context, { step }: ReviewView, report: Report): Status {
  const reviewed = report.throws[step];
  if (!reviewed) return { lead: wording.status().lead, text: say('review-intro') };
  const { best, grade, loss, moves, side } = reviewed;
  const lead = say('review-throw', {
    ...wording.player(side),
    number: step + 1,
    moves: moves.join(', ') || say('review-no-move'),
  });
  if (!grade || !best) return { lead, text: say('review-no-choice') };
  const better =
    grade === 'best'
      ? ''
      : say('review-better', { moves: best.moves.join(', '), points: points(messages, loss) });
  return {
    lead,
    text: `${say(`grade-${grade}`)}. ${better} ${reasonsText(messages, best.reasons, 1)}`,
  };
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
  const go = (to: number): void => send('Seek', to);
  /** Goes to a throw that was picked from a list further down. */
  const reveal = (to: number): void => {
    go(to);
    frame.querySelector('.panel')?.scrollTo(0, 0);
  };
  const swap = (): void => send(showsBetter ? 'ShowPlayed' : 'Seek', step);
  const hasBetter = reviewed?.grade !== undefined && reviewed.grade !== 'best';

  return html`<small aria-hidden="true">${label}</small> ${graph({ report, side, step, label, go })}
    ${stepper(context, step, report.throws.length)}
    <div class="buttons">
      ${reviewed ? button('play-on', say('replay-play-on'), () => send('PlayOn')) : nothing}
      ${hasBetter ? button('swap', say(showsBetter ? 'review-show-played' : 'review-show-better'), swap) : nothing}
      ${leave(context)}
    </div>
    ${summary(context, report, reveal)}`;
}
