// A reading page with exercises, which take the page's theme.

import './article.ts';
import { whenParsed } from './page.ts';

whenParsed(() => {
  const { theme = 'auto' } = document.documentElement.dataset;
  for (const game of document.querySelectorAll('daldosa-game')) game.setAttribute('theme', theme);
});
