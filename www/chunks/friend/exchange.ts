import init from '#bindings/exchange.js';
import path from '#bindings/exchange_bg.wasm';
import { download, once } from '../../platform/download.ts';
import { fileAt } from '../../platform/site.ts';

export { exchange } from '#bindings/exchange.js';

/** Loads the exchange's WebAssembly, once for all elements. */
export const prepare = once(async () => init({ module_or_path: await download(fileAt(path)) }));
