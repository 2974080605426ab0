import { windowOf } from '../ui/page.ts';

/** Milliseconds to wait for a change to end, since each new scale costs a full repaint. */
const DEBOUNCE = 100;

/**
 * Reports how much the page's zoom and transforms enlarge an element, now and whenever that may have
 * changed. No observer reports it, so this listens to what can cause it.
 */
export function watchScale(
  element: HTMLElement,
  signal: AbortSignal,
  onScale: (scale: number) => void,
): void {
  const [page, { host }] = [windowOf(element), element.getRootNode() as ShadowRoot];
  let timer = 0;
  const measure = (): void => {
    const { height, width } = element.getBoundingClientRect();
    const scale = Math.sqrt(
      (width * height) / (element.offsetWidth * element.offsetHeight || Infinity),
    );
    // Never below 1: a shrunken canvas is still sharp, and may be about to grow back.
    if (!signal.aborted) onScale(Math.max(1, Math.round(scale * 50) / 50));
  };
  const measureSoon = (): void => {
    clearTimeout(timer);
    timer = window.setTimeout(measure, DEBOUNCE);
  };
  const changes = new MutationObserver((records) => {
    if (records.some(({ target }) => target.contains(host))) measureSoon();
  });
  changes.observe(page.document, { subtree: true, attributes: true });
  signal.addEventListener('abort', () => changes.disconnect());
  for (const type of ['resize', 'transitionend', 'animationend'])
    page.addEventListener(type, measureSoon, { signal, capture: true });
  measure();
}
