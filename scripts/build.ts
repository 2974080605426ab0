// Writes a release build to dist/. --board compiles only the board's module and --www compiles none;
// the others stay as they were last built. --watch serves a debug build, and renews it at each change.

import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { dist, root, www } from './paths.ts';
import { runTrunk } from './setup/tools.ts';

/** Writes Trunk's entry with the board alone. target/ is as deep as www/, so its links still hold. */
function boardOnlyEntry(): string {
  const entry = join(root, 'target', 'index.html');
  const html = readFileSync(join(www, 'index.html'), 'utf8');
  mkdirSync(join(root, 'target'), { recursive: true });
  writeFileSync(entry, html.replace(/<link[^>]*data-type="worker"[^>]*>/g, ''));
  return entry;
}

const { values: flags } = parseArgs({
  options: { board: { type: 'boolean' }, www: { type: 'boolean' }, watch: { type: 'boolean' } },
});

if (flags.www) {
  rmSync(dist, { recursive: true, force: true });
  // Imported late, because it imports the bindings, which do not exist before the first build.
  await (await import('./build/site.ts')).writeSite(dist);
} else if (flags.watch) {
  runTrunk('serve');
} else {
  runTrunk('build', '--release=true', ...(flags.board ? [boardOnlyEntry()] : []));
}
