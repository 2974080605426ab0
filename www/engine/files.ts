// The engine's modules and data, under the names that the worker asks for.

import coach from '#bindings/coach_bg.wasm';
import player from '#bindings/player_bg.wasm';
import danishSmall from '../../src/engine/data/daldos-small.net';
import danishEndings from '../../src/engine/data/daldos.endings';
import danish from '../../src/engine/data/daldos.net';
import small from '../../src/engine/data/daldosa-small.net';
import endings from '../../src/engine/data/daldosa.endings';
import net from '../../src/engine/data/daldosa.net';
import duel from '../../src/engine/data/duel.net';
import { download } from '../platform/download.ts';
import { fileAt } from '../platform/site.ts';

const MODULES: Partial<Record<string, string>> = { coach, player };
const DATA: Partial<Record<string, string>> = {
  'daldos-small.net': danishSmall,
  'daldos.endings': danishEndings,
  'daldos.net': danish,
  'daldosa-small.net': small,
  'daldosa.endings': endings,
  'daldosa.net': net,
  'duel.net': duel,
};

/** Kept, so that an engine that is started again needs no network. */
const fetched = new Map<string, Promise<WebAssembly.Module | Uint8Array>>();

export const NAMES = Object.keys({ ...MODULES, ...DATA });

export function fetchFile(name: string): Promise<WebAssembly.Module | Uint8Array> {
  const file = fetched.get(name) ?? fetchAfresh(name);
  fetched.set(name, file);
  file.catch(() => fetched.delete(name));
  return file;
}

async function fetchAfresh(name: string): Promise<WebAssembly.Module | Uint8Array> {
  const bytes = await download(fileAt(MODULES[name] ?? DATA[name] ?? name));
  if (name in MODULES) return WebAssembly.compile(bytes);
  const inflated = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate'));
  return new Uint8Array(await new Response(inflated).arrayBuffer());
}
