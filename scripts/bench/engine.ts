// Times level 5 natively, and in Chromium with and without SIMD, on the same positions.
// All times are CPU time, and the least of several rounds. The answers must be the same.

import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { chromium, type Browser } from '@playwright/test';
import { root } from '../paths.ts';
import { serve } from '../server.ts';
import { provideChromium } from '../setup/chromium.ts';
import { provideBuildTools, wasmTarget } from '../setup/tools.ts';
import { run } from '../shell.ts';

/** The module with its data built in, which runs the same search as the site's. */
interface Bindings {
  default(): Promise<unknown>;
  Engine: new () => { best(position: string, level: number, seed: number): string };
}

const ROUNDS = 3;
const folder = join(root, 'target', 'bench');

function daldosa(args: string[], input = ''): string {
  const program = join(root, 'target', 'release', 'daldosa');
  return execFileSync(program, args, { input, encoding: 'utf8' }).trimEnd();
}

/** Builds the engine's module with a Cargo feature, into a folder of that name. */
function buildModule(feature: string): void {
  const what = ['--bin', 'engine', '--target', wasmTarget, '--features', feature];
  run('cargo', 'build', '--release', '--locked', ...what);
  const wasm = join(root, 'target', wasmTarget, 'release', 'engine.wasm');
  run('wasm-bindgen', '--target', 'web', '--out-dir', join(folder, feature), wasm);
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
      const module = (await import(address)) as Bindings;
      await module.default();
      const engine = new module.Engine();
      return positions.map((position) => engine.best(position, 5, 0)).join('\n');
    },
    { address, positions },
  );
  const time = (1000 * ((await cpuSeconds()) - before)) / positions.length;
  await page.close();
  return { answers, time };
}

provideBuildTools();
run('cargo', 'build', '--release', '--locked', '--features', 'cli', '--bin', 'daldosa');
buildModule('scalar');
buildModule('worker');

const positions = daldosa(['bench', '--positions']).split('\n');
const expected = daldosa(['engine'], positions.map((position) => `best ${position}\n`).join(''));
const server = await serve({ folder, files: { 'index.html': '<!doctype html>' } });
const browser = await chromium.launch(provideChromium());
const times = { native: Infinity, worker: Infinity, scalar: Infinity };
try {
  for (let round = 0; round < ROUNDS; round++) {
    const native = /level 5: ([\d.]+) ms/.exec(daldosa(['bench']))?.[1];
    times.native = Math.min(times.native, Number(native));
    for (const build of ['worker', 'scalar'] as const) {
      const address = `${server.url}${build}/engine.js`;
      const { answers, time } = await timeModule(browser, address, positions);
      if (answers !== expected) throw new Error(`The ${build} build plays differently`);
      times[build] = Math.min(times[build], time);
    }
  }
} finally {
  await browser.close();
  await server.close();
}

const size = gzipSync(readFileSync(join(folder, 'worker', 'engine_bg.wasm')), { level: 9 }).length;
console.log(`Level 5 on ${positions.length} positions, with the same answers everywhere:
  native             ${times.native.toFixed(2)} ms a decision
  Chromium, SIMD     ${times.worker.toFixed(2)} ms, ${(times.worker / times.native).toFixed(2)} times native
  Chromium, scalar   ${times.scalar.toFixed(2)} ms, ${(times.scalar / times.worker).toFixed(2)} times SIMD
The module with all its data: ${(size / 1000).toFixed(0)} KB gzipped`);
