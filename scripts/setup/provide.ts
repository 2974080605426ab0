// Finds a tool, or fetches it into the user's cache by the first route that works.

import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { npm, run, which } from '../shell.ts';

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

const cache =
  process.env.DALDOSA_TOOLS ??
  join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'daldosa');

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
    install: (folder) => npm('install', '--global', '--prefix', folder, spec),
  };
}

export function fromCrate(spec: string, program: string): Route[] {
  const prebuilt = ['binstall', '--no-confirm', '--disable-strategies=compile,quick-install'];
  // Unoptimised, a tool compiles several times as fast, and runs fast enough.
  const compiled = ['install', '--locked', '--debug', '--bin', program];
  return [
    {
      how: 'with cargo-binstall',
      isOpen: Boolean(which('cargo-binstall')),
      install: (folder) => run('cargo', ...prebuilt, '--force', '--root', folder, spec),
    },
    {
      how: 'by compiling it, which takes some minutes, once',
      isOpen: true,
      install: (folder) => run('cargo', ...compiled, '--force', '--root', folder, spec),
    },
  ];
}

/** Makes the tool work for this process and the commands that it runs. */
export function provide(tool: Tool): void {
  if (tool.works()) return;
  const folder = join(cache, `${tool.name}-${tool.version}`);
  process.env.PATH = [join(folder, 'bin'), process.env.PATH].join(delimiter);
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
