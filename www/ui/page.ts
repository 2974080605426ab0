// The page may move an element to another window, and may zoom or transform it.

export const windowOf = ({ ownerDocument }: Element): typeof window =>
  ownerDocument.defaultView ?? window;

/** `instanceof` would fail on an element of another window. */
export const isA = (target: EventTarget | null | undefined, selector: string): boolean =>
  (target as Partial<Element> | null)?.matches?.(selector) ?? false;

export const holeOf = (target: EventTarget | null): string | undefined =>
  (target as Partial<HTMLElement> | null)?.dataset?.['hole'];

/** The hole that the browser's own hit test finds under the pointer. */
export const holeUnder = (frame: Element, { clientX, clientY }: MouseEvent): string | undefined =>
  holeOf((frame.getRootNode() as ShadowRoot).elementFromPoint(clientX, clientY));

/** Where an event is within its target, in the target's own CSS pixels. */
export function pointOf(event: MouseEvent): [x: number, y: number] {
  const target = event.target as HTMLElement;
  // Offsets follow every transform, but browsers disagree on whether they follow a zoom.
  const isZoomed = 'currentCSSZoom' in target && target.currentCSSZoom !== 1;
  if (!isZoomed) return [event.offsetX, event.offsetY];
  const { left, top, width } = target.getBoundingClientRect();
  const scale = target.offsetWidth / width;
  return [(event.clientX - left) * scale, (event.clientY - top) * scale];
}
