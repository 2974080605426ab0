// Installs the npm packages unless they are there. Plain JavaScript, since it runs before them.

import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const read = (path) => (existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : {});

const { packages } = read('package-lock.json');
const isInstalled = (name) =>
  read(`node_modules/${name}/package.json`).version === packages[`node_modules/${name}`].version;

if (!Object.keys(packages[''].devDependencies).every(isInstalled)) {
  console.log('Installing the npm packages.');
  execSync('npm ci --include=dev --ignore-scripts --no-audit --no-fund', { stdio: 'inherit' });
}
