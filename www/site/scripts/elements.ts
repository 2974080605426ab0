// A reading page with exercises or figures, which take the page's theme.

import type { DaldosaGame } from '../../element/api.ts';
import './article.ts';
import { whenParsed } from './page.ts';

/** A figure's drawing stays in view until the element is ready, and for good if that fails. */
async function showWhenReady(game: DaldosaGame): Promise<void> {
  await customElements.whenDefined('daldosa-game');
  await game.ready;
  game.closest('.live')?.classList.add('ready');
}

whenParsed(() => {
  const { theme = 'auto' } = document.documentElement.dataset;
  const games = [...document.querySelectorAll('daldosa-game')];
  for (const game of games) game.setAttribute('theme', theme);
  void Promise.allSettled(games.map(showWhenReady));
});
