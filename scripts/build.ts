// Writes dist/. With --board the engine is left as it was last built; with --www, both modules are.

import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { writeSite } from './build/site.ts';
import { dist, root, www } from './paths.ts';
import { run } from './shell.ts';

/** Trunk's entry without the engine. It lies as deep as the original, so its links still hold. */
function entryWithoutEngine(): string {
  const entry = join(root, 'target', 'index.html');
  const html = readFileSync(join(www, 'index.html'), 'utf8');
  mkdirSync(join(root, 'target'), { recursive: true });
  writeFileSync(entry, html.replace(/<link[^>]*data-bin="engine"[^>]*>/, ''));
  return entry;
}

const { values: only } = parseArgs({
  options: { board: { type: 'boolean' }, www: { type: 'boolean' } },
});

if (only.www) {
  rmSync(dist, { recursive: true, force: true });
  await writeSite(dist);
} else {
  // Trunk takes only "true" or "false" here, where the convention is any text.
  if (process.env.NO_COLOR) process.env.NO_COLOR = 'true';
  // Offline, Trunk uses the tools on the PATH, but keeps Cargo from fetching too.
  run('cargo', 'fetch', '--locked');
  run('trunk', 'build', '--offline=true', ...(only.board ? [entryWithoutEngine()] : []));
}
