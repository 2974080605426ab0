// embed.html: the element in an iframe, with its attributes taken from the query.

import { OBSERVED } from '../../element/attributes.ts';
import { matchLanguage } from '../../locales/languages.ts';
import { showTheme } from './choices.ts';
import { runKiosk } from './kiosk.ts';
import { browserLanguage, part, whenParsed } from './page.ts';
import { useRelay } from './relay.ts';

const query = new URLSearchParams(location.search);
const language = matchLanguage(query.get('lang')) ?? browserLanguage();
document.documentElement.lang = language;
showTheme(query.get('theme'));

/** Anyone can write a link to this page, so it must not show a stranger's text as the host's. */
function isOwn(address: string): boolean {
  try {
    return new URL(address, location.href).origin === location.origin;
  } catch {
    return false;
  }
}

whenParsed(() => {
  const game = part('daldosa-game', HTMLElement);
  const src = query.get('src');
  if (src !== null && !isOwn(src)) {
    const refusal = part(`.refusal [lang=${language}]`, HTMLElement);
    refusal.hidden = false;
    const detail = { message: refusal.textContent };
    game.dispatchEvent(new CustomEvent('daldosa-error', { bubbles: true, detail }));
    game.remove();
    return;
  }
  for (const [name, value] of query) {
    // A link must not be able to point the game at a relay.
    if (OBSERVED.includes(name) && name !== 'relay') game.setAttribute(name, value);
  }
  if (!query.has('kiosk')) void useRelay(game);
  else if (window === top) runKiosk(game);
});
