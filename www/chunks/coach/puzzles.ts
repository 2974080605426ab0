import type { PuzzleView } from '#bindings/board.js';
import type { Why } from '#bindings/coach.js';
import { html, type TemplateResult } from 'lit/html.js';
import type { Messages } from '../../locales/messages.ts';
import { addressOf } from '../../platform/site.ts';
import { button, iconButton } from '../../ui/buttons.ts';
import type { Bar, Context } from '../../ui/context.ts';
import { windowOf } from '../../ui/page.ts';
import type { Status } from '../../ui/wording.ts';
import { secondTry } from '../learn/exercise.ts';
import found from './puzzles.json';
import { percent } from './numbers.ts';
import { whyText } from './why.ts';

/** As `daldosa puzzles` writes them, easiest first. */
interface Puzzle {
  position: string;
  moves: string[];
  chance: number;
  why: Why;
  hardness: number;
  runnerUp: { chance: number };
}

const DAY = 24 * 60 * 60 * 1000;
/** In place of a number of tries: the solution was shown first. */
const SHOWN = 9;
export const PUZZLES = found.puzzles as Puzzle[];

/** The puzzle whose result each element has copied. */
const copied = new WeakMap<Element, number>();

/** Each solution as a record, for the session. */
export const records = PUZZLES.map(
  ({ position, moves }) =>
    `Position: ${position}\n${[...position.split(' ').slice(1, 3), ...moves].join(' ')}`,
);

export const bar = (context: Context, puzzle: PuzzleView): Bar => ({
  ...status(context, puzzle),
  panel: panel(context, puzzle),
});

export function explanationOf(messages: Messages, { chance, runnerUp, why }: Puzzle): string {
  const compared = messages.say('puzzle-compare', {
    chance: percent(messages, chance),
    second: percent(messages, runnerUp.chance),
  });
  return `${whyText(messages, why)} ${compared}`.trim();
}

function status({ messages, say, screen, wording }: Context, view: PuzzleView): Status {
  const { count, day, index, solvedBy, verdict } = view;
  const puzzle = PUZZLES[index];
  if (verdict === 'missed') return { lead: say('puzzle-missed'), text: say('puzzle-missed-text') };
  if (verdict === 'solved' && puzzle) {
    return {
      lead: say('puzzle-solved', { moves: puzzle.moves.join(', ') }),
      text: explanationOf(messages, puzzle),
    };
  }
  const [first = '', second] = screen.board.dice;
  return {
    lead: `${day ? `${say('daily')}.` : say('puzzle-lead', { number: index + 1, count })}${solvedBy ? ' ✓' : ''}`,
    text: second
      ? `${say('puzzle-task', { first, second })} ${wording.press()}`
      : wording.status().text,
  };
}

function panel(context: Context, view: PuzzleView): TemplateResult {
  const { say, send } = context;
  const { index, verdict } = view;
  const solved = verdict === 'solved';
  return html`<div class="buttons">
    ${
      verdict === 'missed'
        ? secondTry(context)
        : [
            solved && !context.screen.kiosk
              ? button(
                  'share-result',
                  say(copied.get(context.frame) === index ? 'puzzle-copied' : 'puzzle-share'),
                  () => void share(context, view),
                )
              : iconButton(
                  'back',
                  say('puzzle-previous'),
                  () => send({ open: { puzzle: index - 1 } }),
                  index > 0,
                ),
            button('next', say('puzzle-next'), () => send({ open: { puzzle: index + 1 } }), solved),
            iconButton('list', say('puzzle-list'), () => send({ menu: { open: 'puzzles' } })),
            iconButton('leave', say('close'), () => send('leave')),
          ]
    }
  </div>`;
}

/** Hands the result to the phone's share sheet, or copies it. It gives nothing of the solution away. */
async function share(context: Context, view: PuzzleView): Promise<void> {
  const { messages, say } = context;
  const { day, index, solvedBy: count } = view;
  const date = new Date((day ?? 0) * DAY).toLocaleDateString(messages.locales, {
    dateStyle: 'long',
    timeZone: 'UTC',
  });
  const title = day ? say('shared-daily', { date }) : say('shared-puzzle', { number: index + 1 });
  const result = count === SHOWN ? say('shared-shown') : say('shared-tries', { count });
  const text = `${title} ${result}\n${addressOf(`puzzle=${index + 1}`)}`;
  const { navigator } = windowOf(context.frame);
  try {
    if (!('share' in navigator)) throw new Error('there is no share sheet');
    await navigator.share({ text });
  } catch (why) {
    if ((why as Error).name === 'AbortError') return;
    try {
      await navigator.clipboard.writeText(text);
      copied.set(context.frame, index);
      context.send('refresh');
    } catch {
      prompt(say('puzzle-share'), text.replace('\n', ' '));
    }
  }
}
