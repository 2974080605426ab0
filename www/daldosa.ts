import { GameElement } from './element/element.ts';

// Not for pages. An open element whose files are gone imports these from the host's newest
// daldosa.js, and hands over to that controller if the build is not its own.
export { Controller as _successor } from './element/controller.ts';
export { buildId as _buildId } from './platform/build.ts';

if (!customElements.get('daldosa-game')) customElements.define('daldosa-game', GameElement);
