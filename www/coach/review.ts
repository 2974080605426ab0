import { Table } from '#bindings/board.js';
import type { Report } from '#bindings/engine.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import type { Activity, Status } from '../element/activity.ts';
import { button } from '../element/buttons.ts';
import type { Session } from '../element/session.ts';
import { opponentOf } from '../element/settings.ts';
import { adoptStyles } from '../element/styles.ts';
import { stepper } from '../replay/stepper.ts';
import { graph } from './graph.ts';
import { percent, points, reasonsText } from './reasons.ts';
import css from './review.css';
import { summary } from './summary.ts';

/** A finished game, looked through with the engine's verdict on each throw. */
class Review implements Activity {
  readonly layout = 'study';
  private report: Report | undefined;
  private progress = 0;
  private closed = false;
  /** The throw on the board, before its moves; one past the last for the end. */
  private step = 0;
  /** Whether the arrows show the better play, where there is one, or the play that was made. */
  private showsBetter = true;

  constructor(
    private readonly session: Session,
    readonly table: Table,
  ) {}

  async analyse(): Promise<void> {
    const { session } = this;
    if (this.closed) return;
    this.report = await session.engine.review(this.table.record(), (progress) => {
      this.progress = progress;
      session.render();
      return !this.closed;
    });
    if (this.report) this.go(this.report.throws.length);
  }

  status(usual: Status): Status {
    const {
      host: { messages },
      say,
      wording,
    } = this.session;
    const reviewed = this.report?.throws[this.step];
    if (!this.report) return { lead: say('review-lead'), text: say('review-working') };
    if (!reviewed) return { lead: usual.lead, text: say('review-intro') };
    const { best, grade, loss, moves, side } = reviewed;
    const lead = say('review-throw', {
      ...wording.player(side),
      number: this.step + 1,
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

  panel(): TemplateResult {
    const { report, session, step } = this;
    const {
      host: { messages },
      say,
      view: { human, level },
      wording,
    } = session;
    const leave = button('leave', say('close'), () => session.open(undefined));
    if (!report)
      return html`<progress value=${this.progress} aria-label=${say('review-working')}></progress>
        <div class="buttons">${leave}</div>`;

    const reviewed = report.throws[step];
    const chanceOfA = report.throws[step - 1]?.chance ?? report.start;
    const label = say('review-chance', {
      ...wording.player(human),
      chance: percent(messages, human === 'a' ? chanceOfA : 1 - chanceOfA),
    });
    const playOn = (): void => {
      session.startGame(
        this.table.branch(),
        level ? { opponent: opponentOf(level), side: human } : undefined,
      );
    };
    const swap = (): void => this.go(step, !this.showsBetter);
    const hasBetter = reviewed?.grade !== undefined && reviewed.grade !== 'best';

    return html`<small aria-hidden="true">${label}</small>
      ${graph({ report, side: human, step, label, go: this.go })}
      ${stepper(session, step, report.throws.length, this.go)}
      <div class="buttons">
        ${reviewed ? button('play-on', say('replay-play-on'), playOn) : nothing}
        ${hasBetter ? button('swap', say(this.showsBetter ? 'review-show-played' : 'review-show-better'), swap) : nothing}
        ${leave}
      </div>
      ${summary(session, report, this.reveal)}`;
  }

  close(): void {
    this.closed = true;
    this.table.free();
  }

  private readonly go = (step: number, showsBetter = true): void => {
    if (this.closed) return;
    const reviewed = this.report?.throws[step];
    const better = showsBetter && reviewed?.grade !== 'best' ? reviewed?.best?.moves : undefined;
    Object.assign(this, { step, showsBetter });
    this.session.act((table) => {
      table.seek(reviewed?.begins ?? table.lines().at(-1)?.ends ?? 0);
      table.point('', (better ?? reviewed?.moves ?? []).join(' '), '');
    });
  };

  /** Goes to a throw that was picked from a list further down. */
  private readonly reveal = (step: number): void => {
    this.go(step);
    this.session.host.frame.querySelector('.panel')?.scrollTo(0, 0);
  };
}

/** Reviews a copy of the game on the board. */
export async function openReview(session: Session): Promise<void> {
  const {
    host: { element, messages },
    table: source,
    view: { human, level },
  } = session;
  await Promise.all([messages.need('coach'), messages.need('replay')]);
  if (session.table !== source) return;
  const table = Table.fromRecord(source.record());
  table.seat(level, human);
  table.seek(table.view().moments);
  adoptStyles(element, css);
  const review = new Review(session, table);
  session.open(review);
  session.attempt(() => review.analyse());
}
