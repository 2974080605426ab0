// Times level 5 natively, and in Chromium with the site's player module and a copy without SIMD.
// All times are CPU time, and the least of several rounds. The answers must be the same.

import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { chromium, type Browser } from '@playwright/test';
import { bindings, root } from '../paths.ts';
import { serve } from '../server.ts';
import { provideChromium } from '../setup/chromium.ts';
import { runTrunk, wasmTarget } from '../setup/tools.ts';
import { run } from '../shell.ts';

type Player = typeof import('#bindings/player.js');

const ROUNDS = 3;
const folder = join(root, 'target', 'bench');

function daldosa(args: string[], input = ''): string {
  const program = join(root, 'target', 'release', 'daldosa');
  return execFileSync(program, args, { input, encoding: 'utf8' }).trimEnd();
}

/** Builds the player as Trunk does, but with the `scalar` feature. */
function buildScalarPlayer(): void {
  const what = ['--bin', 'player', '--target', wasmTarget, '--features', 'player,scalar'];
  run('cargo', 'build', '--release', '--locked', ...what);
  const compiled = join(root, 'target', wasmTarget, 'release', 'player.wasm');
  run('wasm-bindgen', '--target', 'web', '--out-dir', join(folder, 'scalar'), compiled);
  const module = join(folder, 'scalar', 'player_bg.wasm');
  run('wasm-opt', '-O3', module, '--output', module);
}

/** Lets a module play every position, and gives its answers and its milliseconds for each. */
async function timeModule(browser: Browser, address: string, positions: string[]) {
  const page = await browser.newPage();
  await page.goto(new URL('/', address).href);
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable');
  const cpuSeconds = async () => {
    const { metrics } = await session.send('Performance.getMetrics');
    return metrics.find(({ name }) => name === 'ThreadTime')?.value ?? NaN;
  };

  const before = await cpuSeconds();
  const answers = await page.evaluate(
    async ({ address, positions }) => {
      const player = (await import(address)) as Player;
      await player.default();
      // The positions are all on one board, so they need the same files.
      const names = player.files(positions[0] ?? '', 5).split(' ');
      const responses = await Promise.all(names.map((name) => fetch(`/data/${name}`)));
      const files = await Promise.all(responses.map((response) => response.arrayBuffer()));
      const file = [0, 1, 2].map((at) => new Uint8Array(files[at] ?? new ArrayBuffer(0)));
      const mind = new player.Mind(...(file as [Uint8Array, Uint8Array, Uint8Array]));
      return positions.map((position) => mind.best(position, 5, 0)).join('\n');
    },
    { address, positions },
  );
  const time = (1000 * ((await cpuSeconds()) - before)) / positions.length;
  await page.close();
  return { answers, time };
}

runTrunk('build', '--release');
cpSync(bindings, join(folder, 'simd'), { recursive: true });
cpSync(join(root, 'src', 'engine', 'data'), join(folder, 'data'), { recursive: true });
buildScalarPlayer();
run('cargo', 'build', '--release', '--locked', '--features', 'cli', '--bin', 'daldosa');

const positions = daldosa(['bench', '--positions']).split('\n');
const expected = daldosa(['engine'], positions.map((position) => `best ${position}\n`).join(''));
const server = await serve({ folder, files: { 'index.html': '<!doctype html>' } });
const browser = await chromium.launch(provideChromium());
const times = { native: Infinity, simd: Infinity, scalar: Infinity };
try {
  for (let round = 0; round < ROUNDS; round++) {
    const native = /level 5: ([\d.]+) ms/.exec(daldosa(['bench']))?.[1];
    times.native = Math.min(times.native, Number(native));
    for (const build of ['simd', 'scalar'] as const) {
      const address = `${server.url}${build}/player.js`;
      const { answers, time } = await timeModule(browser, address, positions);
      if (answers !== expected) throw new Error(`The ${build} build plays differently`);
      times[build] = Math.min(times[build], time);
    }
  }
} finally {
  await browser.close();
  await server.close();
}

const size = gzipSync(readFileSync(join(bindings, 'player_bg.wasm'))).length;
console.log(`Level 5 on ${positions.length} positions, with the same answers everywhere:
  native             ${times.native.toFixed(2)} ms a decision
  Chromium, SIMD     ${times.simd.toFixed(2)} ms, ${(times.simd / times.native).toFixed(2)} times native
  Chromium, scalar   ${times.scalar.toFixed(2)} ms, ${(times.scalar / times.simd).toFixed(2)} times SIMD
The player's module: ${(size / 1000).toFixed(0)} KB gzipped`);
