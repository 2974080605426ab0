// embed.html as a kiosk on a screen of its own, which must look after itself.

import { RETRY_PAUSE } from '../../platform/download.ts';
import { keepForOffline } from './offline.ts';
import { part } from './page.ts';

/** The element tries again by itself, but only if its script has come. */
async function reloadIfScriptFailed(): Promise<void> {
  if (customElements.get('daldosa-game')) return;
  await new Promise((resolve) => setTimeout(resolve, RETRY_PAUSE));
  // A reload with no network would leave the browser's error page, which runs no script of ours.
  const { src } = part('script[type=module]', HTMLScriptElement);
  const response = await fetch(src, { cache: 'reload' }).catch(() => undefined);
  if (response?.ok) location.reload();
  else await reloadIfScriptFailed();
}

/** For a tablet that lets people zoom whatever the page asks. A new initial scale ends the zoom. */
function resetZoom(): void {
  if ((visualViewport?.scale ?? 1) < 1.01) return;
  const viewport = part('meta[name=viewport]', HTMLMetaElement);
  // It takes turns between two that look the same.
  const scale = viewport.content.endsWith('=1') ? 0.999 : 1;
  viewport.content = `width=device-width, initial-scale=${scale}`;
}

export function runKiosk(game: HTMLElement): void {
  document.documentElement.classList.add('kiosk');
  addEventListener('load', () => void reloadIfScriptFailed());
  // The welcome's own game makes these events, so the first tells that the files have come.
  game.addEventListener('daldosa-change', () => void keepForOffline(), { once: true });
  game.addEventListener('daldosa-change', () => {
    if (game.shadowRoot?.querySelector('.greeting')) resetZoom();
  });
}
