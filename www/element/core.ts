import initialise, { decode } from '#bindings/board.js';
import path from '#bindings/board_bg.wasm';
import { download, once } from './download.ts';

/** The reader names its limit; this only keeps an endless file from being fetched whole. */
export const MOST_RECORD_BYTES = 1 << 21;

/** Loads the board's WebAssembly, once for all elements. */
export const loadCore = once(
  async () => await initialise({ module_or_path: await download(new URL(path, import.meta.url)) }),
);

export async function downloadRecord(address: string): Promise<string> {
  const [bytes] = await Promise.all([download(address, MOST_RECORD_BYTES), loadCore()]);
  return decode(bytes);
}
