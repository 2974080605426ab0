import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from '@playwright/test';
import { filesIn } from '../../scripts/build/offline.ts';
import { root } from '../../scripts/paths.ts';
import { programFolders } from '../../scripts/setup/provide.ts';
import { invocation, outputOf, whichOn } from '../../scripts/shell.ts';

function program(path, text = '') {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text, { mode: 0o755 });
  return path;
}

/** A folder for a tool, and a Windows machine that has it on its PATH. */
function windows(PATHEXT = '.COM;.EXE;.BAT;.CMD;.VBS;.JS;.JSE') {
  const prefix = test.info().outputPath('Åse Berg', 'tool');
  const PATH = programFolders(prefix, 'win32').join(';');
  return [prefix, { platform: 'win32', env: { PATH, PATHEXT } }];
}

test('on Windows, a tool is found wherever npm, Cargo or conda puts it', () => {
  const [prefix, system] = windows();
  // Beside the batch file, npm writes shims for other shells.
  for (const name of ['wasm-opt', 'wasm-opt.ps1', 'wasm-opt.js']) program(join(prefix, name));
  expect(whichOn(system, 'wasm-opt')).toBeUndefined();
  for (const [name, path] of [
    ['wasm-opt', 'wasm-opt.cmd'],
    ['wasm-bindgen', 'bin/wasm-bindgen.exe'],
    ['trunk', 'Library/bin/trunk.exe'],
  ]) {
    const installed = program(join(prefix, path));
    expect(whichOn(system, name)).toBe(installed);
  }
});

test('on Windows, PATHEXT decides between programs, and a folder may be quoted', () => {
  const [prefix, system] = windows('.BAT;.EXE');
  const [exe, bat] = ['conda.exe', 'conda.bat'].map((name) => program(join(prefix, name)));
  expect(whichOn(system, 'conda')).toBe(bat);
  expect(whichOn({ ...system, env: { PATH: `;"${prefix}"` } }, 'conda')).toBe(exe);
});

test('on Windows, only a batch file goes through the shell, with its arguments whole', () => {
  const [prefix, system] = windows();
  const [shim, exe] = ['wasm-opt.cmd', 'trunk.exe'].map((name) => program(join(prefix, name)));
  expect(invocation(system, 'wasm-opt', ['-o', 'C:\\R&D files\\out'])).toEqual({
    command: `"${shim}" "-o" "C:\\R&D files\\out"`,
    args: [],
    shell: true,
  });
  expect(invocation(system, 'trunk', ['a b'])).toEqual({
    command: exe,
    args: ['a b'],
    shell: false,
  });
});

test('a folder is not taken for a program', () => {
  const PATH = test.info().outputPath();
  mkdirSync(join(PATH, 'trunk'));
  expect(whichOn({ platform: 'linux', env: { PATH } }, 'trunk')).toBeUndefined();
});

test('a missing browser is named, and nothing is installed', () => {
  test.skip(process.platform !== 'linux', 'elsewhere Chrome is found off the PATH');
  const folder = test.info().outputPath();
  for (const name of ['apt-get', 'npm']) program(join(folder, name), `#!/bin/sh\n>"${folder}/ran"`);
  const script = "(await import('./scripts/setup/chromium.ts')).provideChromium()";
  const { status, stderr } = spawnSync(
    process.execPath,
    ['--import', 'tsx', '--input-type=module', '--eval', script],
    { cwd: root, env: { PATH: folder, HOME: folder }, encoding: 'utf8' },
  );
  expect(stderr).toContain('Chromium or Chrome is missing');
  expect([status, existsSync(join(folder, 'ran'))]).toEqual([1, false]);
});

test('the crate holds the library, its programs, data, examples and licence, and no more', () => {
  const listed = outputOf('cargo', 'package', '--list', '--allow-dirty', '--offline', '--quiet')
    .replaceAll('\\', '/')
    .split(/\r?\n/)
    .filter((path) => !/^\.?cargo/i.test(path));
  const sources = ['src', 'examples'].flatMap((folder) =>
    filesIn(join(root, folder)).map((path) => `${folder}/${path}`),
  );
  expect(listed.sort()).toEqual(['LICENSE', 'README.md', 'build.rs', ...sources].sort());
});
