import type { HoleView, Places } from '#bindings/board.js';
import type { Context } from '../ui/context.ts';
import { holeOf, isA } from '../ui/page.ts';

const DIRECTIONS: Record<string, [number, number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** These only pass through, or arrive as clicks. */
const NO_NUDGE = /^(Tab|Shift|Control|Alt|Meta|Enter| |t)$/i;

/** Keys pressed in the element. Any that means nothing here is left to the page. */
export function onKey(context: Context, event: KeyboardEvent, readPosition: () => void): void {
  const { frame, send } = context;
  const target = event.target as HTMLElement;
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  let action: (() => void) | undefined;
  if (event.key === 'Escape' && context.screen.uppermost) {
    action = () => send('escape');
  } else if (target.closest('.game') && !target.matches('.name')) {
    const isForMenu = target.matches('[data-action="menu"]') && !context.screen.waiting;
    const isBare = target.matches('.game');
    if (!isForMenu && (isBare ? event.key !== 'Tab' : !NO_NUDGE.test(event.key)))
      send({ board: 'nudge' });
    // A tap on the sea leaves the focus where it cannot be seen.
    if (isBare && event.key !== 'Tab')
      frame.querySelector<HTMLElement>('.game [tabindex="0"]')?.focus({ preventScroll: true });
    action = holeOf(target)
      ? boardAction(context, event, readPosition)
      : stepAction(context, event);
  }
  if (!action) return;
  action();
  event.preventDefault();
  event.stopPropagation();
}

function boardAction(context: Context, event: KeyboardEvent, readPosition: () => void) {
  const { frame, screen, send } = context;
  const [{ holes }, { places }] = [screen.board, screen];
  const from = holes.findIndex(({ name }) => name === holeOf(event.target));
  const focus = (index: number) => (): void =>
    frame.querySelectorAll<HTMLElement>('[data-hole]')[index]?.focus();
  const direction = DIRECTIONS[event.key];
  if (direction && places) return focus(neighbour(places, from, direction));
  const letters: Partial<Record<string, () => void>> = {
    n: focus(nextChoice(holes, from)),
    t: () => send({ board: 'pressDice' }),
    p: readPosition,
  };
  return letters[event.key.toLowerCase()];
}

/** Left and right step a replay or a review from any of its controls. Its slider does so itself. */
function stepAction({ screen: { mode }, send }: Context, { key, target }: KeyboardEvent) {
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
