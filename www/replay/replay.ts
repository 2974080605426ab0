import { type Line, Table } from '#bindings/board.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import type { Activity, Status } from '../element/activity.ts';
import { button } from '../element/buttons.ts';
import type { Session } from '../element/session.ts';
import { stepper } from './stepper.ts';

/** Shows a game throw by throw, with its comments as captions. */
class Replay implements Activity {
  readonly layout = 'lesson';
  private readonly lines: Line[];

  constructor(
    private readonly session: Session,
    readonly table: Table,
    private readonly published: boolean,
  ) {
    this.lines = table.lines();
  }

  /** How many throws have been played out on the board. */
  private get step(): number {
    const { moments } = this.session.view;
    return moments === 0 ? 0 : this.lines.filter(({ ends }) => ends <= moments).length;
  }

  status(usual: Status): Status {
    const { say, view, wording } = this.session;
    const { lines, step } = this;
    const line = lines[step - 1];
    const result = view.winner ? ` ${usual.lead}` : '';
    if (!line) {
      const hasThrows = lines.some(({ ends }) => ends > 0);
      const text = this.table.preface() || (hasThrows ? say('replay-start-text') : usual.lead);
      return { lead: say(hasThrows ? 'replay-start' : 'replay-position'), text };
    }
    const key =
      line.moves.length > 0 ? 'replay-played' : line.passed ? 'replay-lost' : 'replay-unplayed';
    const played = say(key, {
      ...wording.player(line.side),
      dice: line.dice.join(' + '),
      moves: line.moves.join(', '),
    });
    return {
      lead: say('replay-throw', { number: step, count: lines.length }),
      text: (line.comment || played) + result,
    };
  }

  panel(): TemplateResult {
    const { lines, session } = this;
    const { say, view } = session;
    const go = (step: number): void =>
      session.act((table) => table.seek(lines[step - 1]?.ends ?? 0));
    const review = (): void =>
      session.attempt(async () => (await import('../coach/review.ts')).openReview(session));
    return html`${lines.some(({ ends }) => ends > 0) ? stepper(session, this.step, lines.length, go) : nothing}
    ${
      this.published
        ? nothing
        : html`<div class="buttons">
            ${
              view.winner
                ? button('review', say('review'), review, true)
                : button(
                    'play-on',
                    say('replay-play-on'),
                    () => session.startGame(this.table.branch()),
                    true,
                  )
            }
            ${button('leave', say('leave'), () => session.open(undefined))}
          </div>`
    }`;
  }

  close(): void {
    this.table.free();
  }
}

/**
 * Takes over a table and shows it; needs the `replay` messages. An editor's published game opens at
 * its start and stands alone. Any other opens at its end, over the player's own game.
 */
export function openReplay(
  session: Session,
  table: Table,
  { published }: { published: boolean },
): void {
  table.seek(published ? 0 : table.view().moments);
  session.open(new Replay(session, table, published));
}

/** Shows a game from elsewhere. The player's own game waits, untouched. */
export async function visit(session: Session, table: Table): Promise<void> {
  await session.host.messages.need('replay');
  openReplay(session, table, { published: session.attributes.mode === 'replay' });
}

export async function openLink(session: Session, address: string): Promise<void> {
  await visit(session, Table.fromLink(address));
}
