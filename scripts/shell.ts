import { spawnSync, type SpawnSyncOptions } from 'node:child_process';
import { accessSync, constants, statSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './paths.ts';

/** What decides how a program is found. Tests give that of another machine. */
export interface System {
  platform: NodeJS.Platform;
  env: NodeJS.ProcessEnv;
}

/** Runs a command in the project's folder, in view, and throws if it fails. */
export function run(command: string, ...args: string[]): void {
  const { status, error } = start(command, args, { stdio: 'inherit' });
  if (status !== 0) throw new Error(`${[command, ...args].join(' ')} failed`, { cause: error });
}

/** What a command prints, or nothing if it fails or isn't there. */
export function outputOf(command: string, ...args: string[]): string {
  const { status, stdout } = start(command, args);
  return status === 0 ? stdout.toString().trim() : '';
}

function start(command: string, args: string[], options?: SpawnSyncOptions) {
  const call = invocation(process, command, args);
  return spawnSync(call.command, call.args, { cwd: root, shell: call.shell, ...options });
}

/** On Windows, npm, conda and npm's tools are batch files, which Node runs only through a shell. */
export function invocation(system: System, name: string, args: string[]) {
  const command = whichOn(system, name) ?? name;
  const shell = system.platform === 'win32' && /\.(bat|cmd)$/i.test(command);
  if (!shell) return { command, args, shell };
  return { command: [command, ...args].map((word) => `"${word}"`).join(' '), args: [], shell };
}

/** The full path of the first of these programs that is on the PATH. */
export const which = (...names: string[]): string | undefined => whichOn(process, ...names);

export function whichOn({ platform, env }: System, ...names: string[]): string | undefined {
  const isWindows = platform === 'win32';
  const folders = (env.PATH ?? '').split(isWindows ? ';' : ':').filter(Boolean);
  // PATHEXT also lists scripts, such as .js, that only a file association can start.
  const suffixes = isWindows
    ? ((env.PATHEXT ?? '.com;.exe;.bat;.cmd').toLowerCase().match(/\.(com|exe|bat|cmd)\b/g) ?? [])
    : [''];
  return names
    .flatMap((name) => folders.map((folder) => join(folder.replace(/^"(.*)"$/, '$1'), name)))
    .flatMap((stem) => suffixes.map((suffix) => stem + suffix))
    .find(canRun);
}

export function canRun(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
