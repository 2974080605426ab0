import { GameElement } from './element/element.ts';
import { site } from './platform/site.ts';

// Only this file has a fixed place in the built site.
site.root = new URL('./', import.meta.url);

if (!customElements.get('daldosa-game')) customElements.define('daldosa-game', GameElement);
