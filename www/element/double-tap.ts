/** Two clicks are one double tap within so many milliseconds, and so many pixels by mouse or finger. */
const SOON = 400;
const NEAR = { mouse: 5, finger: 24 };

/** The board counts as one control, since a peg and its target may be tapped in quick succession. */
const controlOf = (target: Element): Element =>
  target.closest('button:not([data-hole]), label, a, .finish, .sea') ?? target;

/** Keeps the second tap of a double tap from whatever has taken the place of the first one's target. */
export function guardDoubleTaps(frame: HTMLElement): void {
  let last: { event: MouseEvent; control: Element; action: string | null } | undefined;
  const weigh = (event: MouseEvent): void => {
    if (!event.isTrusted || event.detail === 0) return;
    const control = controlOf(event.target as Element);
    const action = control.getAttribute('data-action');
    const reach = NEAR[(event as PointerEvent).pointerType === 'mouse' ? 'mouse' : 'finger'];
    const isSecond =
      last &&
      event.timeStamp - last.event.timeStamp < SOON &&
      Math.hypot(event.clientX - last.event.clientX, event.clientY - last.event.clientY) < reach;
    // "Next" stays where it is, but now leads past something that has not been seen.
    // "Finish it for me" stays too, but has become its own opposite.
    const isOther =
      control !== last?.control ||
      action !== last.action ||
      action === 'finish' ||
      (action === 'next' && event.detail > 1);
    if (isSecond && isOther) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      last = { event, control, action };
    }
  };
  frame.addEventListener('click', weigh, true);
}
