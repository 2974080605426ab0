import initialise from '#bindings/board.js';
import path from '#bindings/board_bg.wasm';
import distantPath from '#bindings/distant.wasm';
import extrasPath from '#bindings/extras.wasm';
import { download, once } from './download.ts';

/** The reader names its limit; this only keeps an endless file from being fetched whole. */
export const MOST_RECORD_BYTES = 1 << 23;

/** Loads the board's WebAssembly, once for all elements. */
export const loadCore = once(
  async () => await initialise({ module_or_path: await download(new URL(path, import.meta.url)) }),
);

/** Loads more of that module, which joins itself to what is already running. */
export const laterFile = (address: string) =>
  once(async () => {
    const [bytes, board] = await Promise.all([
      download(new URL(address, import.meta.url)),
      loadCore(),
    ]);
    return WebAssembly.instantiate(bytes, { '': board as unknown as WebAssembly.ModuleImports });
  });

export const loadExtras = laterFile(extrasPath);
export const loadDistant = laterFile(distantPath);
