// The game page. Its language and theme are the element's, whichever of the two changes them.

import type { DaldosaGame } from '../../element/api.ts';
import { matchLanguage } from '../../locales/languages.ts';
import { closeOnBack } from './back.ts';
import { recall, remember, showTheme } from './choices.ts';
import { keepForOffline } from './offline.ts';
import { browserLanguage, chosenLanguage, part, watchLanguagePicker, whenParsed } from './page.ts';
import { useRelay } from './relay.ts';

/** The fragments that the element opens. */
const LINK = /^#(g=|friend=|puzzle=|daily|puzzles(=|$)|play$)/;
/** Those that a player sends. They open in the reader's language, whatever the sender's was. */
const SHARED = /^#(g|friend|puzzle)=/;
/** The folder in the address of a language's own game page. Some hosts drop `.html`. */
const FOLDER = /\/(\w+)(\/play(?:\.html)?)$/;

const root = document.documentElement;
const folder = SHARED.test(location.hash) ? undefined : FOLDER.exec(location.pathname)?.[1];
const chosen = { lang: chosenLanguage(folder), theme: recall('theme') };
showLanguage(chosen.lang ?? browserLanguage());
showTheme(chosen.theme);
// A language that came in the address must outlast it: shared links and bookmarks may name none.
if (chosen.lang) remember('lang', chosen.lang);
showLanguageInAddress();

/** A page translator writes its own language in `lang`, so the page goes by `data-language`. */
function showLanguage(language: string): void {
  root.lang = root.dataset['language'] = language;
}

function shownLanguage(): string {
  return root.dataset['language'] ?? '';
}

function changeAddress(change: (address: URL) => void): void {
  const address = new URL(location.href);
  change(address);
  history.replaceState(history.state, '', address);
}

function showLanguageInAddress(): void {
  changeAddress((address) => {
    if (address.searchParams.has('lang')) address.searchParams.set('lang', shownLanguage());
    address.pathname = address.pathname.replace(FOLDER, `/${shownLanguage()}$2`);
  });
}

/** The tab's title and the colour of the browser's own bars. */
function dressBrowser(): void {
  const { title = '' } = part(`nav[lang=${shownLanguage()}]`, HTMLElement).dataset;
  const game = document.querySelector('daldosa-game');
  const alert = game?.shadowRoot?.querySelector<HTMLElement>('.frame')?.dataset['go'];
  document.title = alert ? `● ${alert} – Daldøsa` : title;
  part('meta[name=theme-color]', HTMLMetaElement).content = getComputedStyle(root).backgroundColor;
}

function follow(game: DaldosaGame, attribute: string | null): void {
  if (attribute === 'theme') {
    remember('theme', game.getAttribute('theme'));
    showTheme(game.getAttribute('theme'));
  } else {
    const language = matchLanguage(game.lang);
    remember('lang', language ?? null);
    showLanguage(language ?? browserLanguage());
    showLanguageInAddress();
  }
  dressBrowser();
}

async function whenReady(game: DaldosaGame): Promise<boolean> {
  await customElements.whenDefined('daldosa-game');
  // The element tells the player of its own failures.
  return game.ready.then(
    () => true,
    () => false,
  );
}

async function openLink(game: DaldosaGame, address: string): Promise<boolean> {
  if (!(await whenReady(game))) return false;
  // The element tells the player why a link is refused.
  await game.openLink(address, { ask: true }).catch(() => undefined);
  return true;
}

/** A fragment names a place in the game, or holds a shared game. It is cleared once it has been
 * used, so an invitation stays until it is answered, and "Open in browser" still finds it. */
async function openFragment(game: DaldosaGame): Promise<void> {
  const { hash, href } = location;
  if (hash === '#learn') game.setAttribute('mode', 'learn');
  else if (!LINK.test(hash) || !(await openLink(game, href))) return;
  if (location.hash === hash) changeAddress((address) => (address.hash = ''));
}

whenParsed(() => {
  const game = part('daldosa-game', HTMLElement) as DaldosaGame;
  if (chosen.lang) game.lang = chosen.lang;
  if (chosen.theme) game.setAttribute('theme', chosen.theme);
  new MutationObserver((changes) => {
    for (const { attributeName } of changes) follow(game, attributeName);
  }).observe(game, { attributeFilter: ['lang', 'theme'] });

  watchLanguagePicker((language, click) => {
    click.preventDefault();
    game.lang = language;
    showLanguage(language);
    part(`nav[lang=${language}] summary`, HTMLElement).focus();
  });
  for (const link of document.querySelectorAll('a[href="#learn"]')) {
    link.addEventListener('click', (click) => {
      click.preventDefault();
      // The lessons may be open already, or have been left for a puzzle or a shared game.
      if (game.getAttribute('mode') === 'learn' && game.position) game.newGame();
      else game.setAttribute('mode', 'learn');
    });
  }
  for (const link of document.querySelectorAll<HTMLAnchorElement>('a[href="#puzzles"]')) {
    link.addEventListener('click', (click) => {
      // Following the link would leave an entry in the history that leads nowhere.
      click.preventDefault();
      void openLink(game, link.href);
    });
  }

  addEventListener('load', dressBrowser);
  matchMedia('(prefers-color-scheme: dark)').addEventListener('change', dressBrowser);
  // Back closes the menu, and returns to an address from before the language was changed there.
  addEventListener('popstate', showLanguageInAddress);
  addEventListener('hashchange', () => void openFragment(game));
  void useRelay(game);
  void openFragment(game);
  void customElements.whenDefined('daldosa-game').then(() => {
    const frame = game.shadowRoot?.querySelector('.frame');
    if (!frame) return;
    closeOnBack(frame);
    new MutationObserver(dressBrowser).observe(frame, { attributeFilter: ['data-go'] });
  });
  void whenReady(game).then(keepForOffline);
});
