import { windowOf } from '../ui/page.ts';

/** A change is given this many milliseconds to end, since each new scale costs a whole painting. */
const SETTLING = 100;

/**
 * Tells how much the page's zoom and transforms enlarge an element, now and whenever that may have
 * changed. No observer reports it, so this listens to what can cause it.
 */
export function watchScale(
  element: HTMLElement,
  signal: AbortSignal,
  tell: (scale: number) => void,
): void {
  const [page, { host }] = [windowOf(element), element.getRootNode() as ShadowRoot];
  let timer = 0;
  const measure = (): void => {
    const { height, width } = element.getBoundingClientRect();
    const scale = Math.sqrt(
      (width * height) / (element.offsetWidth * element.offsetHeight || Infinity),
    );
    // What is shrunk stays sharp, and may be about to grow back.
    if (!signal.aborted) tell(Math.max(1, Math.round(scale * 50) / 50));
  };
  const measureSoon = (): void => {
    clearTimeout(timer);
    timer = window.setTimeout(measure, SETTLING);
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
