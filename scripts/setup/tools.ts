import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../paths.ts';
import { outputOf, run, which } from '../shell.ts';
import { fromConda, fromCrate, fromNpm, provide, type Tool } from './provide.ts';

export const wasmTarget = 'wasm32-unknown-unknown';

const versionOf = (program: string) => /\d[\d.]*/.exec(outputOf(program, '--version'))?.[0] ?? '0';

const atLeast = (name: string, version: string) => ({
  name,
  version,
  works: () => versionOf(name).localeCompare(version, 'en', { numeric: true }) >= 0,
});

const target: Tool = {
  name: 'rust-std',
  version: wasmTarget,
  works: () => existsSync(outputOf('rustc', '--print', 'target-libdir', '--target', wasmTarget)),
  routes: [
    {
      how: 'with rustup',
      isOpen: Boolean(which('rustup')),
      install: () => run('rustup', 'target', 'add', wasmTarget),
    },
    // A standard library works only with the compiler that built it.
    fromConda('rust=1.96.0', `rust-std-${wasmTarget}=1.96.0`),
  ],
};

// Trunk locks libdeflate 1.23, whose AVX-512 code names a target that GCC 16 no longer knows.
const withoutAvx512 = ['AVX512VNNI', 'VPCLMULQDQ'].map(
  (feature) => `-DLIBDEFLATE_ASSEMBLER_DOES_NOT_SUPPORT_${feature}`,
);

const trunk: Tool = {
  ...atLeast('trunk', '0.21.14'),
  routes: [fromConda('trunk=0.21.14'), ...fromCrate('trunk@0.21.14', 'trunk', ...withoutAvx512)],
};

const wasmOpt: Tool = {
  ...atLeast('wasm-opt', '121'),
  routes: [fromConda('binaryen=121'), fromNpm('binaryen@121')],
};

/** The program must be of the very version that the crate is. */
function wasmBindgen(): Tool {
  const lock = readFileSync(join(root, 'Cargo.lock'), 'utf8');
  const version = /name = "wasm-bindgen"\s+version = "(.*)"/.exec(lock)?.[1] ?? '';
  return {
    name: 'wasm-bindgen',
    version,
    works: () => versionOf('wasm-bindgen') === version,
    routes: fromCrate(`wasm-bindgen-cli@${version}`, 'wasm-bindgen'),
  };
}

/** Puts all that Trunk needs on the PATH. */
export function provideBuildTools(): void {
  if (!which('cargo')) throw new Error('Rust is not installed: there is no cargo on the PATH.');
  [target, trunk, wasmOpt, wasmBindgen()].forEach(provide);
}

/** Runs Trunk offline, so that it uses those tools and downloads none of its own. */
export function runTrunk(command: 'build' | 'serve', ...args: string[]): void {
  provideBuildTools();
  // Offline, Trunk keeps Cargo from fetching too.
  run('cargo', 'fetch', '--locked');
  // Trunk takes only "true" or "false" here, where the convention is any text.
  if (process.env.NO_COLOR) process.env.NO_COLOR = 'true';
  else delete process.env.NO_COLOR;
  run('trunk', command, '--offline=true', ...args);
}
