// Trunk's post-build hook. Moves the modules and their bindings from Trunk's staging folder to
// target/bindings, and writes the site in their place.

import { cpSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { raw } from '../pages/html.ts';
import { bindings } from '../paths.ts';

const staging = process.env.TRUNK_STAGING_DIR;
if (!staging) throw new Error('This script is run by Trunk. Use `npm run build`.');

// The only script that Trunk adds is the one with which `trunk serve` reloads the page.
const reloader = /<script.*<\/script>/s.exec(readFileSync(join(staging, 'index.html'), 'utf8'));
rmSync(join(staging, 'index.html'));

for (const name of readdirSync(staging)) {
  cpSync(join(staging, name), join(bindings, name), { recursive: true });
  rmSync(join(staging, name), { recursive: true });
}

// Imported late, because the code that writes the pages imports the bindings.
const { writeSite } = await import('./site.ts');
await writeSite(staging, {
  isDebug: process.env.TRUNK_PROFILE === 'debug',
  reloader: reloader ? raw(reloader[0]) : undefined,
});
