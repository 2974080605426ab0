import type { ExerciseView } from '#bindings/board.js';
import type { Reason } from '#bindings/engine.js';
import { html, type TemplateResult } from 'lit/html.js';
import { button, iconButton } from '../../ui/buttons.ts';
import type { Bar, Context } from '../../ui/context.ts';
import type { Status } from '../../ui/wording.ts';
import { secondTry } from '../learn/exercise.ts';
import found from './puzzles.json';
import { percent, reasonsText } from './reasons.ts';

/** As `daldosa puzzles` writes them, easiest first. */
interface Puzzle {
  position: string;
  moves: string[];
  chance: number;
  reasons: Reason[];
  runnerUp: { chance: number };
}

const PUZZLES = found.puzzles as Puzzle[];

/** Each solution as a record, for the session. */
export const data = PUZZLES.map(
  ({ position, moves }) =>
    `Position: ${position}\n${[...position.split(' ').slice(1, 3), ...moves].join(' ')}`,
);

export const bar = (context: Context, puzzle: ExerciseView): Bar => ({
  ...status(context, puzzle),
  panel: panel(context, puzzle),
});

function status({ messages, say, screen, wording }: Context, view: ExerciseView): Status {
  const { count, index, verdict } = view;
  const puzzle = PUZZLES[index];
  if (verdict === 'missed') return { lead: say('puzzle-missed'), text: say('puzzle-missed-text') };
  if (verdict === 'solved' && puzzle) {
    const compared = say('puzzle-compare', {
      chance: percent(messages, puzzle.chance),
      second: percent(messages, puzzle.runnerUp.chance),
    });
    return {
      lead: say('puzzle-solved', { moves: puzzle.moves.join(', ') }),
      text: `${reasonsText(messages, puzzle.reasons, 2)} ${compared}`,
    };
  }
  const [first = '', second] = screen.board.dice;
  const asks = second && !screen.board.refusal;
  return {
    lead: say('puzzle-lead', { number: index + 1, count }),
    text: asks ? say('puzzle-task', { first, second }) : wording.status().text,
  };
}

function panel(context: Context, { index, verdict }: ExerciseView): TemplateResult {
  const { say, send } = context;
  return html`<div class="buttons">
    ${
      verdict === 'missed'
        ? secondTry(context)
        : [
            iconButton('back', say('puzzle-previous'), () => send('Puzzle', index - 1), index > 0),
            button(
              'next',
              say('puzzle-next'),
              () => send('Puzzle', index + 1),
              verdict === 'solved',
            ),
            button('leave', say('close'), () => send('Leave')),
          ]
    }
  </div>`;
}
