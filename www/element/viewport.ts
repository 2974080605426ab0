import { windowOf } from '../ui/page.ts';

/** How far outside the viewport an element still counts as near, as a share of the viewport. */
const MARGIN = 0.5;

/**
 * Whether an element is in or near its window's viewport. Clipping is ignored on purpose, so that
 * the margin also holds inside a scrolling container, where an observer's `rootMargin` does not.
 */
export function isNearViewport(element: Element): boolean {
  const { innerHeight, innerWidth } = windowOf(element);
  const { bottom, left, right, top, width } = element.getBoundingClientRect();
  const overlaps = (start: number, end: number, length: number): boolean =>
    end > -MARGIN * length && start < (1 + MARGIN) * length;
  return width > 0 && overlaps(top, bottom, innerHeight) && overlaps(left, right, innerWidth);
}

/** Calls `onMove` whenever the element may have come near the viewport or left it. */
export function watchViewport(element: Element, signal: AbortSignal, onMove: () => void): void {
  const page = windowOf(element);
  // These events come before the frame is drawn, so even a jump shows no blank board.
  for (let node: Node | undefined = element; node; node = parentOf(node))
    node.addEventListener('scroll', onMove, { signal });
  page.addEventListener('resize', onMove, { signal });
  // A change of layout fires no event. This margin is smaller, so whatever enters it is near.
  const intersections = new page.IntersectionObserver(onMove, {
    root: page.document,
    rootMargin: `${(MARGIN / 2) * 100}%`,
  });
  intersections.observe(element);
  signal.addEventListener('abort', () => intersections.disconnect());
}

/** The parent in the layout, through slots and shadow roots. */
function parentOf(node: Node & Partial<Slottable & Pick<ShadowRoot, 'host'>>): Node | undefined {
  return node.assignedSlot ?? node.parentNode ?? node.host;
}
