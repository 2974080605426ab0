// Finds a tool, or fetches it into the user's cache by the first route that works.

import { homedir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { run, which } from '../shell.ts';

export interface Route {
  /** Completes "Getting the tool …". */
  how: string;
  isOpen: boolean;
  install(folder: string): void;
}

export interface Tool {
  name: string;
  version: string;
  /** Whether what is on the PATH will do. */
  works(): boolean;
  /** The fastest first. */
  routes: Route[];
}

const cache = resolve(
  process.env.DALDOSA_TOOLS ??
    join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'daldosa'),
);

export function fromConda(...packages: string[]): Route {
  const conda = which('micromamba', 'mamba', 'conda');
  const options = ['--yes', '--quiet', '--override-channels', '--channel', 'conda-forge'];
  return {
    how: 'from conda-forge',
    isOpen: Boolean(conda),
    install: (folder) => run(conda ?? '', 'create', ...options, '--prefix', folder, ...packages),
  };
}

export function fromNpm(spec: string): Route {
  return {
    how: 'from npm',
    isOpen: true,
    install: (folder) => run('npm', 'install', '--global', '--prefix', folder, spec),
  };
}

/** `cFlags` are for the C code among the crate's dependencies. */
export function fromCrate(spec: string, program: string, ...cFlags: string[]): Route[] {
  // Unoptimised, a tool compiles several times as fast, and runs fast enough.
  const profile = ['--debug', '--config', 'profile.dev.debug=false'];
  const install = (folder: string) => {
    process.env.CFLAGS = [process.env.CFLAGS, ...cFlags].join(' ').trim();
    const what = ['--bin', program, '--root', folder, spec];
    run('cargo', 'install', '--locked', '--force', ...profile, ...what);
  };
  return [{ how: 'by compiling it, which takes some minutes, once', isOpen: true, install }];
}

/** Where the routes put programs. On Windows, npm uses the prefix itself and conda its Library. */
export function programFolders(prefix: string, platform: NodeJS.Platform): string[] {
  const bin = join(prefix, 'bin');
  return platform === 'win32' ? [bin, prefix, join(prefix, 'Library', 'bin')] : [bin];
}

/** Makes the tool work for this process and the commands that it runs. */
export function provide(tool: Tool): void {
  if (tool.works()) return;
  const folder = join(cache, `${tool.name}-${tool.version}`);
  process.env.PATH = [...programFolders(folder, process.platform), process.env.PATH].join(
    delimiter,
  );
  if (tool.works()) return;

  for (const route of tool.routes.filter(({ isOpen }) => isOpen)) {
    console.log(`Getting ${tool.name} ${tool.version} ${route.how}.`);
    try {
      route.install(folder);
    } catch (error) {
      console.log(String(error));
    }
    if (tool.works()) return;
  }
  throw new Error(`Could not get ${tool.name} ${tool.version}. Install it, and run this again.`);
}
