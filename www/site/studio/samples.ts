// The sample article: its elements start only when they come near, and each opens in the form.

import { pageTheme } from './elements.ts';
import type { Store } from './store.ts';
import { fromFragment } from './work.ts';

function follow({ target: slot, isIntersecting }: IntersectionObserverEntry): void {
  const running = slot.querySelector('daldosa-game');
  // A kiosk plays by itself, and has nothing of the reader's to lose.
  if (!isIntersecting && running?.hasAttribute('kiosk')) running.remove();
  const written = slot.querySelector('template')?.content.firstElementChild;
  if (!isIntersecting || running || !written) return;
  const game = document.importNode(written, true);
  game.setAttribute('theme', pageTheme() ?? 'auto');
  slot.append(game);
}

export function watchSamples(store: Store): void {
  const observer = new IntersectionObserver((entries) => entries.forEach(follow), {
    rootMargin: '400px',
  });
  for (const slot of document.querySelectorAll('.sample .slot')) observer.observe(slot);

  for (const link of document.querySelectorAll<HTMLAnchorElement>('.sample a[href^="#kind="]')) {
    link.addEventListener('click', (click) => {
      const { kind, forms } = fromFragment(link.hash) ?? {};
      const values = kind && forms?.[kind];
      if (!values || click.ctrlKey || click.metaKey || click.shiftKey) return;
      click.preventDefault();
      store.open(kind, values);
      const heading = document.getElementById('bench');
      heading?.focus();
      heading?.scrollIntoView();
    });
  }
}
