// Trunk's pre-build hook. Gets what Trunk does not fetch itself: the npm packages and Rust's
// WebAssembly target. It is plain JavaScript because tsx may not be installed yet.

import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import './packages.js';

const TARGET = 'wasm32-unknown-unknown';

function hasTarget() {
  const folder = execFileSync('rustc', ['--print', 'target-libdir', '--target', TARGET]);
  return existsSync(folder.toString().trim());
}

if (!hasTarget()) {
  spawnSync('rustup', ['target', 'add', TARGET], { stdio: 'inherit' });
  if (!hasTarget()) {
    console.error(`Rust's ${TARGET} target is missing; \`npm run build\` can get it another way.`);
    process.exit(1);
  }
}
