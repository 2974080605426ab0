// Trunk's hook: moves the bindings out of its staging folder, and builds the site there instead.

import { execFileSync } from 'node:child_process';
import {
  appendFileSync,
  copyFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { raw } from '../pages/html.ts';
import { bindings, root } from '../paths.ts';
import { leanGlue, LOADER_TYPES } from './glue.ts';
import { splitModule } from './split.ts';

const staging = process.env.TRUNK_STAGING_DIR;
if (!staging) throw new Error('This script is run by Trunk. Use `npm run build`.');

// The only script that Trunk adds is the one with which `trunk serve` reloads the page.
const reloader = /<script.*<\/script>/s.exec(readFileSync(join(staging, 'index.html'), 'utf8'));

mkdirSync(bindings, { recursive: true });
for (const name of readdirSync(staging)) {
  if (/^(board|player|coach)(\.js|\.d\.ts|_bg\.wasm)$/.test(name)) {
    copyFileSync(join(staging, name), join(bindings, name));
  }
  rmSync(join(staging, name), { recursive: true });
}
const binding = (name: string) => join(bindings, name);
const cargo = execFileSync('cargo', ['metadata', '--no-deps', '--format-version=1'], { cwd: root });
const { target_directory } = JSON.parse(cargo.toString()) as { target_directory: string };
const linked = readFileSync(
  join(target_directory, 'wasm32-unknown-unknown', 'small', 'board.wasm'),
);
const board = splitModule(
  linked,
  binding('board_bg.wasm'),
  readFileSync(binding('board.js'), 'utf8'),
);
writeFileSync(binding('board_bg.wasm'), board.first);
for (const [name, bytes] of board.later) writeFileSync(binding(`${name}.wasm`), bytes);
writeFileSync(binding('board.js'), leanGlue(board.glue));
appendFileSync(binding('board.d.ts'), LOADER_TYPES);
// Only now, since the pages' code reads the bindings.
const { writeSite } = await import('./site.ts');
await writeSite(staging, reloader ? raw(reloader[0]) : undefined);
// A site that `trunk serve` reloads is not one to install.
if (!reloader) (await import('./wordpress.ts')).writeWordPressPlugin(staging);
