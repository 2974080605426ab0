import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));
export const www = join(root, 'www');
export const dist = join(root, 'dist');
/** What wasm-bindgen made of the modules. The source imports it as `#bindings/`. */
export const bindings = join(root, 'target', 'bindings');
