import init from '#bindings/board.js';
import path from '#bindings/board_bg.wasm';
import { download, once } from './download.ts';
import { fileAt } from './site.ts';
import { EMPTY_MODULE, tooOld } from './support.ts';

/** Loads the board's WebAssembly, once for all elements. */
export const loadCore = once(async () => {
  const bytes = await download(fileAt(path));
  // Blame the browser only for a real module: a host may have sent an HTML error page.
  const isModule = EMPTY_MODULE.every((byte, at) => bytes[at] === byte);
  return init({ module_or_path: bytes }).catch((why: unknown) => {
    throw isModule && why instanceof WebAssembly.CompileError ? tooOld() : why;
  });
});
