// Writes dist/. With --board the engine is left as it was last built; with --www, all modules are.
// With --watch, Trunk serves the site and builds it again at each change.

import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { dist, root, www } from './paths.ts';
import { runTrunk } from './setup/tools.ts';

/** Trunk's entry without the engine. It lies as deep as the original, so its links still hold. */
function entryWithoutEngine(): string {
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
  // Not at the top, since the pages' code reads the bindings, which a first build lacks.
  await (await import('./build/site.ts')).writeSite(dist);
  (await import('./build/wordpress.ts')).writeWordPressPlugin(dist);
} else if (flags.watch) {
  runTrunk('serve');
} else {
  runTrunk('build', ...(flags.board ? [entryWithoutEngine()] : []));
}
