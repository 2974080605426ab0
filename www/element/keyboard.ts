import type { HoleView, Places } from '#bindings/board.js';
import type { Context } from '../ui/context.ts';
import { holeOf, isA } from '../ui/page.ts';
import { wrapTarget } from './tab-ring.ts';

const DIRECTIONS: Record<string, [number, number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** These only pass through, or arrive as clicks. */
const NO_NUDGE = /^(Tab|Shift|Control|Alt|Meta|Enter| |t)$/i;

const TAKES_TEXT = 'textarea, select, input:not([type="radio"], [type="checkbox"], [type="range"])';

type Action = (() => void) | undefined;

/** Keys pressed in the element. Any that means nothing here is left to the page. */
export function onKey(context: Context, event: KeyboardEvent, readPosition: () => void): void {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  const action = actionOf(context, event, readPosition);
  if (!action) return;
  action();
  event.preventDefault();
  event.stopPropagation();
}

function actionOf(context: Context, event: KeyboardEvent, readPosition: () => void): Action {
  const { frame, screen, send } = context;
  const target = event.target as HTMLElement;
  if (event.key === 'Escape' && screen.uppermost) return () => send('escape');
  if (screen.page) {
    const stop = event.key === 'Tab' ? wrapTarget(frame, event) : undefined;
    return stop && (() => stop.focus());
  }
  if (target.matches(TAKES_TEXT)) return undefined;
  if (target.closest('.game')) nudge(context, event);
  const arrowAction = holeOf(target) ? holeAction : stepAction;
  return letterAction(context, event, readPosition) ?? arrowAction(context, event);
}

/** Most keys skip a wait. */
function nudge({ frame, screen, send }: Context, { key, target }: KeyboardEvent): void {
  const isForMenu = isA(target, '[data-action="menu"]') && !screen.waiting;
  const isBare = isA(target, '.game');
  if (!isForMenu && !(isBare ? /^(Tab|t)$/i : NO_NUDGE).test(key)) send({ board: 'nudge' });
  // A tap on the sea leaves the focus where it cannot be seen.
  if (isBare && key !== 'Tab')
    frame.querySelector<HTMLElement>('.game [tabindex="0"]')?.focus({ preventScroll: true });
}

const indexOf = ({ screen }: Context, target: EventTarget | null): number =>
  screen.board.holes.findIndex(({ name }) => name === holeOf(target));

const focusHole = ({ frame }: Context, index: number): void =>
  frame.querySelectorAll<HTMLElement>('[data-hole]')[index]?.focus();

function letterAction(context: Context, event: KeyboardEvent, readPosition: () => void): Action {
  const { holes } = context.screen.board;
  const letters: Record<string, Action> = {
    n: () => focusHole(context, nextChoice(holes, indexOf(context, event.target))),
    t: () => context.send({ board: 'pressDice' }),
    p: readPosition,
  };
  return letters[event.key.toLowerCase()];
}

function holeAction(context: Context, { key, target }: KeyboardEvent): Action {
  const [{ places }, direction] = [context.screen, DIRECTIONS[key]];
  if (!places || !direction) return undefined;
  return () => focusHole(context, neighbour(places, indexOf(context, target), direction));
}

/** Left and right step a replay or a review from any of its controls. Its slider does so itself. */
function stepAction({ screen: { mode }, send }: Context, { key, target }: KeyboardEvent): Action {
  const [ahead] = DIRECTIONS[key] ?? [0];
  if (!ahead || isA(target, 'input')) return undefined;
  if (mode.kind !== 'replay' && mode.kind !== 'review') return undefined;
  const seek = Math.max(0, mode.view.step + ahead);
  return () => send(mode.kind === 'replay' ? { replay: { seek } } : { review: { seek } });
}

/** The nearest hole in a direction on the screen, whichever way the boat lies. */
function neighbour({ holes }: Places, from: number, [dx, dy]: [number, number]): number {
  const [fromX = 0, fromY = 0] = holes[from] ?? [];
  const costs = holes.map(([x, y]) => {
    const ahead = (x - fromX) * dx + (y - fromY) * dy;
    const aside = Math.abs((x - fromX) * dy + (y - fromY) * dx);
    return ahead > aside / 2 ? ahead + 2 * aside : Infinity;
  });
  const least = Math.min(...costs);
  return least === Infinity ? from : costs.indexOf(least);
}

/** The next peg that can move. After the chosen one come the holes that it can go to. */
function nextChoice(holes: HoleView[], from: number): number {
  const choices = holes.flatMap(({ reaches, selected, target }, index) => {
    const targets = selected ? holes.flatMap((it, at) => (it.target ? [at] : [])) : [];
    return reaches.length > 0 && !target ? [index, ...targets] : targets;
  });
  const at = choices.indexOf(from);
  return (at < 0 ? choices.find((index) => index > from) : choices[at + 1]) ?? choices[0] ?? from;
}
