import { GameElement } from './element/element.ts';
import { site } from './platform/site.ts';

/** Not for pages: an element of an earlier build, whose files are gone, takes it from here. */
export { Controller as _successor } from './element/controller.ts';

// Only this file has a fixed place in the built site.
site.root = new URL('./', import.meta.url);

if (!customElements.get('daldosa-game')) customElements.define('daldosa-game', GameElement);
