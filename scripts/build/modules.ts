import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { www } from '../paths.ts';

/** The Cargo features of the WebAssembly modules that Trunk's entry lists. */
export function moduleFeatures(): string[] {
  const entry = readFileSync(join(www, 'index.html'), 'utf8');
  return entry.match(/(?<=data-cargo-features=")[^"]+/g) ?? [];
}
