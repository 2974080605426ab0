import { importsOfLaterFiles, start } from '#bindings/board.js';
import path from '#bindings/board_bg.wasm';
import distantPath from '#bindings/distant.wasm';
import extrasPath from '#bindings/extras.wasm';
import trimmingsPath from '#bindings/trimmings.wasm';
import { download, once } from './download.ts';
import { EMPTY_MODULE, tooOld } from './support.ts';

/** The reader names its limit; this only keeps an endless file from being fetched whole. */
export const MOST_RECORD_BYTES = 1 << 23;

/** Loads the board's WebAssembly, once for all elements. */
export const loadCore = once(async () => {
  const bytes = await download(new URL(path, import.meta.url));
  // A host may answer with a page of its own, which is not the browser's fault.
  const isModule = EMPTY_MODULE.every((byte, at) => bytes[at] === byte);
  return start(bytes).catch((why: unknown) => {
    throw isModule && why instanceof WebAssembly.CompileError ? tooOld() : why;
  });
});

/** Loads more of that module, which joins itself to what is already running. */
export const laterFile = (address: string) =>
  once(async () => {
    const [bytes] = await Promise.all([download(new URL(address, import.meta.url)), loadCore()]);
    return WebAssembly.instantiate(bytes, importsOfLaterFiles());
  });

export const loadTrimmings = laterFile(trimmingsPath);
export const loadExtras = laterFile(extrasPath);
export const loadDistant = laterFile(distantPath);
