// The values of the element's attributes, from the module that checks them.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { initSync } from '#bindings/board.js';
import { bindings } from '../paths.ts';

initSync({ module: readFileSync(join(bindings, 'board_bg.wasm')) });

export { choices } from '#bindings/board.js';
