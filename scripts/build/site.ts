import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { www } from '../paths.ts';
import { bundleElement } from './bundle.ts';

/** Writes the whole site into a folder, from www/ and the bindings. */
export async function writeSite(folder: string): Promise<void> {
  mkdirSync(folder, { recursive: true });
  if (existsSync(join(www, 'daldosa.ts'))) await bundleElement(folder);
}
