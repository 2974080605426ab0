import type { Places } from '#bindings/board.js';
import { holeOf } from './pointer.ts';
import type { Session } from './session.ts';

const DIRECTIONS: Record<string, [number, number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Keys pressed on a hole. Any other key is left to the page. */
export function onBoardKey(session: Session, event: KeyboardEvent): void {
  const {
    board: { places },
    screen,
    view,
  } = session;
  const from = view.holes.findIndex(({ name }) => name === holeOf(event));
  if (!places || from < 0 || event.altKey || event.ctrlKey || event.metaKey) return;
  const focus = (index: number): void => session.focus.toHole(view.holes[index]?.name);
  const direction = DIRECTIONS[event.key];
  const key = event.key.toLowerCase();

  if (direction) focus(neighbour(places, from, direction));
  else if (key === 'n') focus(nextChoice(session, from));
  else if (key === 't') screen.throwDice();
  else if (key === 'p') screen.readPosition();
  else if (key === 'escape' && view.holes.some(({ selected }) => selected))
    session.act((table) => table.deselect());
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
function nextChoice({ view: { holes } }: Session, from: number): number {
  const choices = holes.flatMap(({ reaches, target }, index) =>
    target || reaches.length > 0 ? [index] : [],
  );
  return choices.find((index) => index > from) ?? choices[0] ?? from;
}
