import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../paths.ts';
import { outputOf, run, which } from '../shell.ts';
import { fromConda, fromCrate, fromNpm, provide, type Tool } from './provide.ts';

export const wasmTarget = 'wasm32-unknown-unknown';

const versionOf = (program: string) => /\d[\d.]*/.exec(outputOf(program, '--version'))?.[0] ?? '0';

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
    // conda-forge lacks the pinned version, and a standard library works only with the compiler
    // that built it, so this route brings a compiler too. Only rustup reads rust-toolchain.toml.
    fromConda('rust=1.96.0', `rust-std-${wasmTarget}=1.96.0`),
  ],
};

// Trunk locks libdeflate 1.23, whose AVX-512 code names a target that GCC 16 no longer knows.
const withoutAvx512 = ['AVX512VNNI', 'VPCLMULQDQ'].map(
  (feature) => `-DLIBDEFLATE_ASSEMBLER_DOES_NOT_SUPPORT_${feature}`,
);

const trunk: Tool = {
  name: 'trunk',
  version: '0.21.14',
  works: () => versionOf('trunk').localeCompare('0.21.14', 'en', { numeric: true }) >= 0,
  routes: [fromConda('trunk=0.21.14'), ...fromCrate('trunk@0.21.14', 'trunk', ...withoutAvx512)],
};

/** Offline, Trunk accepts only the version that Trunk.toml pins. */
function wasmOpt(): Tool {
  const config = readFileSync(join(root, 'Trunk.toml'), 'utf8');
  const version = /wasm_opt = "version_(\d+)"/.exec(config)?.[1] ?? '';
  return {
    name: 'wasm-opt',
    version,
    works: () => versionOf('wasm-opt') === version,
    routes: [fromConda(`binaryen=${version}`), fromNpm(`binaryen@${version}`)],
  };
}

/** The program must have exactly the crate's version. */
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
  [target, trunk, wasmOpt(), wasmBindgen()].forEach(provide);
}

/** Gets all that Trunk needs to run offline, where it uses our tools and downloads none of its own. */
export function prepareTrunk(): void {
  provideBuildTools();
  // Offline, Trunk keeps Cargo from fetching too.
  run('cargo', 'fetch', '--locked');
  // Trunk takes only "true" or "false" here, where the convention is any text.
  if (process.env.NO_COLOR) process.env.NO_COLOR = 'true';
  else delete process.env.NO_COLOR;
}

export function runTrunk(command: 'build' | 'serve', ...args: string[]): void {
  prepareTrunk();
  run('trunk', command, '--offline=true', ...args);
}
