// The page for editors.

import './article.ts';
import { StudioPage } from '../studio/page.ts';
import { watchSamples } from '../studio/samples.ts';
import type { Setup } from '../studio/setup.ts';
import { part, whenParsed } from './page.ts';

whenParsed(() => {
  const root = part('.studio', HTMLElement);
  const page = new StudioPage(root, JSON.parse(root.dataset.setup ?? '') as Setup);
  page.draw();
  watchSamples(page.store);
});
