import { Table } from '#bindings/board.js';
import type { Reason } from '#bindings/engine.js';
import { html, type TemplateResult } from 'lit/html.js';
import type { Activity, Status } from '../element/activity.ts';
import { button, iconButton } from '../element/buttons.ts';
import type { Session } from '../element/session.ts';
import { secondTry } from '../learn/exercise.ts';
import data from './puzzles.json';
import { percent, reasonsText } from './reasons.ts';

/** As `daldosa puzzles` writes them, easiest first. */
interface Puzzle {
  position: string;
  moves: string[];
  chance: number;
  reasons: Reason[];
  runnerUp: { chance: number };
}

const PUZZLES = data.puzzles as Puzzle[];

class PuzzleActivity implements Activity {
  readonly layout = 'lesson';
  readonly table: Table;

  constructor(
    private readonly session: Session,
    private readonly puzzle: Puzzle,
    private readonly index: number,
  ) {
    const [, side = '', dice = ''] = puzzle.position.split(' ');
    this.table = Table.exercise(
      `Position: ${puzzle.position}\n${side} ${dice} ${puzzle.moves.join(' ')}`,
      side,
    );
  }

  status(usual: Status): Status {
    const {
      host: { messages },
      say,
      view: {
        dice: [first = '', second],
        refusal,
        verdict,
      },
    } = this.session;
    const { chance, moves, reasons, runnerUp } = this.puzzle;
    if (verdict === 'missed')
      return { lead: say('puzzle-missed'), text: say('puzzle-missed-text') };
    if (verdict === 'solved') {
      const compared = say('puzzle-compare', {
        chance: percent(messages, chance),
        second: percent(messages, runnerUp.chance),
      });
      return {
        lead: say('puzzle-solved', { moves: moves.join(', ') }),
        text: `${reasonsText(messages, reasons, 2)} ${compared}`,
      };
    }
    const lead = say('puzzle-lead', { number: this.index + 1, count: PUZZLES.length });
    return { lead, text: second && !refusal ? say('puzzle-task', { first, second }) : usual.text };
  }

  panel(): TemplateResult {
    const { index, session } = this;
    const {
      say,
      view: { verdict },
    } = session;
    const go = (step: number) => (): void => openPuzzle(session, (index + step) % PUZZLES.length);
    return html`<div class="buttons">
      ${
        verdict === 'missed'
          ? secondTry(session)
          : [
              iconButton('back', say('puzzle-previous'), go(-1), index > 0),
              button('next', say('puzzle-next'), go(1), verdict === 'solved'),
              button('leave', say('close'), () => session.open(undefined)),
            ]
      }
    </div>`;
  }

  close(): void {
    this.table.free();
  }
}

function openPuzzle(session: Session, index: number): void {
  const puzzle = PUZZLES[index];
  if (!puzzle) {
    openPuzzle(session, 0);
    return;
  }
  session.choose({ puzzle: index });
  session.open(new PuzzleActivity(session, puzzle, index));
}

/** Opens the puzzle that the player has come to. */
export async function openPuzzles(session: Session): Promise<void> {
  await Promise.all([session.host.messages.need('coach'), session.host.messages.need('learn')]);
  openPuzzle(session, session.settings.puzzle);
}
