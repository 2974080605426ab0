// How long `trunk serve` takes to serve a one-line change in Rust. The line is removed afterwards.

import { spawn } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { root } from '../paths.ts';
import { prepareTrunk } from '../setup/tools.ts';
import { report } from './report.ts';

const LIMIT_SECONDS = 30;
const file = join(root, 'src', 'session', 'mod.rs');
const original = readFileSync(file, 'utf8');

prepareTrunk();
// A folder of its own keeps the release build in dist/.
const options = ['--offline=true', '--port=0', '--dist', join(root, 'target', 'bench', 'site')];
const trunk = spawn('trunk', ['serve', ...options], {
  cwd: root,
  stdio: ['ignore', 'pipe', 'inherit'],
});
const log = createInterface({ input: trunk.stdout })[Symbol.asyncIterator]();

/** Reads Trunk's log up to a line with this text. */
async function logged(text: string): Promise<void> {
  for (let line = await log.next(); !line.done; line = await log.next()) {
    if (line.value.includes('ERROR')) throw new Error(line.value);
    if (line.value.includes(text)) return;
  }
  throw new Error('Trunk has stopped');
}

try {
  await logged('server listening');
  const start = performance.now();
  // At the top, the line moves all the others, so that their debug information changes too.
  writeFileSync(file, `// A change, for the benchmark.\n${original}`);
  await logged('success');
  const seconds = (performance.now() - start) / 1000;
  if (!report('From a change until it is served', seconds, LIMIT_SECONDS, 's'))
    process.exitCode = 1;
} finally {
  trunk.kill();
  writeFileSync(file, original);
}
