// On the game page, Back closes what is open in the game before it leaves the page.

const STATE = 'daldosa-open';

/** Keeps one entry in the history for as long as something is open. */
export function closeOnBack(frame: Element): void {
  const isOpen = () => frame.hasAttribute('data-open');
  let guarded = history.state === STATE;
  const guard = () => {
    // A fragment is still being opened, and is cleared in place once it has been.
    if (!isOpen() || guarded || location.hash) return;
    history.pushState(STATE, '');
    guarded = true;
  };
  new MutationObserver(guard).observe(frame, { attributeFilter: ['data-open'] });
  frame.addEventListener('click', guard);
  guard();

  addEventListener('popstate', () => {
    const wentBack = guarded && !location.hash;
    guarded = history.state === STATE;
    if (!wentBack) return;
    // The entry outlasts what was closed by hand, since taking it out then could undo a navigation.
    if (isOpen()) frame.dispatchEvent(new KeyboardEvent('keydown', { key: 'Escape' }));
    else history.back();
    guard();
  });
}
