// Trunk's hook: moves the bindings out of its staging folder, and builds the site there instead.

import { copyFileSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { bindings } from '../paths.ts';
import { writeSite } from './site.ts';

const staging = process.env.TRUNK_STAGING_DIR;
if (!staging) throw new Error('This script is run by Trunk. Use `npm run build`.');

mkdirSync(bindings, { recursive: true });
for (const name of readdirSync(staging)) {
  if (/^(board|engine)(\.js|\.d\.ts|_bg\.wasm)$/.test(name)) {
    copyFileSync(join(staging, name), join(bindings, name));
  }
  rmSync(join(staging, name), { recursive: true });
}
await writeSite(staging);
