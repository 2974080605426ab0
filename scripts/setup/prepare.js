// npm runs this to pack the package and to install it from git, and both need dist/. It also runs
// it after installing the checkout's own packages, where a build of some minutes would surprise.

import { execSync } from 'node:child_process';

const { npm_command, npm_config_local_prefix, npm_config_ignore_scripts } = process.env;
const isOwnInstall =
  npm_config_local_prefix === process.cwd() && !['pack', 'publish'].includes(npm_command);

if (!isOwnInstall && npm_config_ignore_scripts !== 'true') {
  // The build reports on standard error, since `npm pack` answers on standard output.
  execSync('npm run build', { stdio: ['ignore', process.stderr, process.stderr] });
}
