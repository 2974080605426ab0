// Tab goes round an open dialog. A modal dialog would do that itself, but would also lock the page.

const CONTROLS = 'a[href], button, input, select, summary, textarea';
const SKIPPED = ':disabled, details:not([open]) :not(summary)';

/** Tab passes a group of radio buttons as one. */
const areOneStop = (one: Element, other: Element): boolean =>
  one === other ||
  ([one, other].every((it) => it.matches('[type="radio"]')) &&
    one.getAttribute('name') === other.getAttribute('name'));

const isStop = (part: HTMLElement): boolean =>
  part.tabIndex >= 0 && !part.matches(SKIPPED) && part.getClientRects().length > 0;

/** A notice lies outside the dialog, but may offer to retry what was asked for in it. */
function stopsIn(frame: HTMLElement): HTMLElement[] {
  const body = frame.querySelector('dialog .page');
  // Text with no control in it can be scrolled only while it has the focus.
  if (body && body.scrollHeight > body.clientHeight && !body.querySelector(CONTROLS))
    body.setAttribute('tabindex', '0');
  else body?.removeAttribute('tabindex');
  const parts = `:is(.notice, dialog) :is(${CONTROLS}, [tabindex])`;
  return [...frame.querySelectorAll<HTMLElement>(parts)].filter(isStop);
}

/** Where Tab must go if it would leave the dialog. Within it, the browser knows best. */
export function wrapTarget(frame: HTMLElement, event: KeyboardEvent): HTMLElement | undefined {
  const from = event.target as Element;
  const stops = event.shiftKey ? stopsIn(frame).reverse() : stopsIn(frame);
  const ahead = event.shiftKey
    ? Node.DOCUMENT_POSITION_PRECEDING
    : Node.DOCUMENT_POSITION_FOLLOWING;
  if (stops.some((it) => from.compareDocumentPosition(it) & ahead && !areOneStop(from, it)))
    return undefined;
  const [first] = stops;
  return first && (stops.find((it) => areOneStop(first, it) && it.matches(':checked')) ?? first);
}
