import type { HoleView, Places } from '#bindings/board.js';
import type { Context } from '../ui/context.ts';
import { holeOf } from './pointer.ts';

const DIRECTIONS: Record<string, [number, number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Keys pressed on a hole. Any other key is left to the page. */
export function onBoardKey(context: Context, event: KeyboardEvent, readPosition: () => void): void {
  const { frame, screen, send } = context;
  const [{ holes }, { places }] = [screen.board, screen];
  const from = holes.findIndex(({ name }) => name === holeOf(event));
  if (!places || from < 0 || event.altKey || event.ctrlKey || event.metaKey) return;
  const focus = (index: number): void =>
    frame.querySelectorAll<HTMLElement>('[data-hole]')[index]?.focus();
  const direction = DIRECTIONS[event.key];
  const key = event.key.toLowerCase();

  if (direction) focus(neighbour(places, from, direction));
  else if (key === 'n') focus(nextChoice(holes, from));
  else if (key === 't') send('PressDice');
  else if (key === 'p') readPosition();
  else if (key === 'escape' && holes.some(({ selected }) => selected)) send('Deselect');
  else return;
  event.preventDefault();
  event.stopPropagation();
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

/** The next peg that can move, or hole that the chosen one can go to. */
function nextChoice(holes: HoleView[], from: number): number {
  const choices = holes.flatMap(({ reaches, target }, index) =>
    target || reaches.length > 0 ? [index] : [],
  );
  return choices.find((index) => index > from) ?? choices[0] ?? from;
}
