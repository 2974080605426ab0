/** The bit of `buttons` for a mouse's right button. */
const RIGHT = 2;

/** Lets Escape and a right click end a drag. `callOff` says whether there was one to end. */
export function listenForCallOff(frame: HTMLElement, callOff: () => boolean): void {
  let holdsMenuBack = false;
  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape' || !callOff()) return;
    event.preventDefault();
    event.stopPropagation();
  };
  frame.addEventListener('keydown', onKey, true);
  frame.addEventListener('pointerdown', () => (holdsMenuBack = false));
  // A second button arrives as a move. On Windows its menu comes only once it is let go.
  frame.addEventListener('pointermove', ({ buttons }) => {
    if (buttons & RIGHT && callOff()) holdsMenuBack = true;
  });
  frame.addEventListener('contextmenu', (event) => {
    if (callOff() || holdsMenuBack) event.preventDefault();
    holdsMenuBack = false;
  });
}
