import type { PuzzleSet, PuzzleView } from '#bindings/board.js';
import type { Principle, RankedPlay, Why } from '#bindings/coach.js';
import { html, type TemplateResult } from 'lit/html.js';
import type { Messages } from '../../locales/messages.ts';
import { button, iconButton } from '../../ui/buttons.ts';
import type { Bar, Context } from '../../ui/context.ts';
import { secondTry, undoButton } from '../learn/exercise.ts';
import { percent } from './numbers.ts';
import { dateOf, shareButton, streakText } from './puzzle-share.ts';
import found from './puzzles.json';
import { lackText, whyText } from './why.ts';

/** As `daldosa puzzles` writes them. */
interface Puzzle {
  position: string;
  moves: string[];
  chance: number;
  why: Why;
  hardness: number;
  runnerUp: { chance: number };
}

export const PUZZLES = found.puzzles as Puzzle[];
/** The sets, in the order of their list. */
const SETS: (Principle | 'mixed')[] = ['hunt', 'feed', 'wake', 'shelter', 'aim', 'wait', 'mixed'];

/** The engine's verdict on each element's latest miss. */
const misses = new WeakMap<Element, RankedPlay & { ticket: number }>();

/** Each solution as a record, for the session. */
export const records = PUZZLES.map(
  ({ position, moves }) =>
    `Position: ${position}\n${[...position.split(' ').slice(1, 3), ...moves].join(' ')}`,
);

const easiestFirst = [...PUZZLES.entries()].sort(
  ([, one], [, other]) => one.hardness - other.hardness,
);

export const sets: PuzzleSet[] = SETS.map((name) => ({
  name,
  puzzles: easiestFirst.flatMap(([index, { why }]) =>
    (why.principle ?? 'mixed') === name ? index : [],
  ),
})).filter(({ puzzles }) => puzzles.length > 0);

/** Finds what is wrong with a miss. The session gets the enemy's reply, and the rest stays here. */
export async function explain(
  { engine, frame }: Context,
  { after, position, ticket }: { after: string; position: string; ticket: number },
): Promise<string> {
  // Without the engine, a miss is still told, with no reason.
  const ranking = await engine.rank(position).catch(() => undefined);
  const made = ranking?.plays.find((play) => play.after === after);
  if (made) misses.set(frame, { ...made, ticket });
  return made?.reply?.moves.join(' ') ?? '';
}

export const bar = (context: Context, view: PuzzleView): Bar => ({
  spoken: context.wording.arrows(),
  ...status(context, view),
  panel: html`<div class="buttons">
    ${view.verdict === 'missed' ? secondTry(context) : buttons(context, view)}
  </div>`,
});

export function explanationOf(messages: Messages, { chance, runnerUp, why }: Puzzle): string {
  const compared = messages.say('puzzle-compare', {
    chance: percent(messages, chance),
    second: percent(messages, runnerUp.chance),
  });
  return `${whyText(messages, why)} ${compared}`.trim();
}

const endsSet = ({ day, place, setSize }: PuzzleView): boolean => !day && place === setSize - 1;

function status(context: Context, view: PuzzleView): Bar {
  const { messages, say, screen, wording } = context;
  const puzzle = PUZZLES[view.index];
  if (view.verdict === 'missed') return missStatus(context, view);
  if (view.verdict === 'solved' && puzzle) {
    return {
      lead: say('task-solved'),
      text: explanationOf(messages, puzzle),
      note: endsSet(view) ? say('puzzle-set-end') : streakText(messages, view),
      spoken: say('puzzle-solved', { moves: puzzle.moves.join(', ') }),
    };
  }
  const [first = '', second] = screen.board.dice;
  return {
    lead: `${title(messages, view)}${view.solvedBy ? ' ✓' : ''}`,
    text: second
      ? `${say('puzzle-task', { first, second })} ${wording.press()}`
      : wording.status().text,
  };
}

function title(messages: Messages, view: PuzzleView): string {
  const { say } = messages;
  const { count, day, index, isTodays, place, setSize: size } = view;
  if (isTodays) return `${say('daily')}.`;
  if (day) return say('puzzle-of-date', { date: dateOf(messages, day) });
  const [number, principle] = [index + 1, PUZZLES[index]?.why.principle];
  if (!principle) return say('puzzle-lead', { number, count });
  const set = say(`principle-${principle}`);
  return say('puzzle-in-set', { number, set, place: place + 1, size });
}

function missStatus(context: Context, { miss }: PuzzleView): Bar {
  const { frame, say } = context;
  const [lead, made] = [say('puzzle-missed'), misses.get(frame)];
  if (!made?.lacks || made.ticket !== miss) return { lead, text: say('puzzle-missed-text') };
  const note = made.reply && say('review-reply-arrows');
  return { lead, text: lackText(context, made.lacks, made.reply), note };
}

function buttons(context: Context, view: PuzzleView): TemplateResult[] {
  const { say, send } = context;
  const next = say(endsSet(view) || view.day ? 'puzzle-more' : 'puzzle-next');
  return [
    firstButton(context, view),
    button('next', next, () => send({ exercise: 'nextPuzzle' }), view.verdict === 'solved'),
    iconButton('list', say('puzzle-list'), () => send({ menu: { open: 'puzzles' } })),
    iconButton('leave', say('close'), () => send('leave')),
  ];
}

/** A phone has room for only one of sharing, undo and the way back. */
function firstButton(context: Context, view: PuzzleView): TemplateResult {
  const { say, screen, send } = context;
  const { day, place, verdict } = view;
  if (verdict === 'solved' && !screen.kiosk) return shareButton(context, view);
  if (day || (verdict === 'open' && screen.board.canUndo)) return undoButton(context);
  const goBack = () => send({ exercise: 'previousPuzzle' });
  return iconButton('back', say('puzzle-previous'), goBack, place > 0);
}
