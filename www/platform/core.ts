import init from '#bindings/board.js';
import path from '#bindings/board_bg.wasm';
import { download, once } from './download.ts';
import { EMPTY_MODULE, tooOld } from './support.ts';

/** The reader names its limit; this only keeps an endless file from being fetched whole. */
export const MOST_RECORD_BYTES = 1 << 23;

/** Loads the board's WebAssembly, once for all elements. */
export const loadCore = once(async () => {
  const bytes = await download(new URL(path, import.meta.url));
  // A host may answer with a page of its own, which is not the browser's fault.
  const isModule = EMPTY_MODULE.every((byte, at) => bytes[at] === byte);
  return init({ module_or_path: bytes }).catch((why: unknown) => {
    throw isModule && why instanceof WebAssembly.CompileError ? tooOld() : why;
  });
});

// The session still asks for these as parts, but they are in the one module.
export const loadTrimmings = (): Promise<object> => Promise.resolve({});
export const loadExtras = loadTrimmings;
export const loadDistant = loadTrimmings;
