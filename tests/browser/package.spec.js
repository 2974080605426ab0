import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../scripts/paths.ts';
import { expect } from './support/fixtures.js';
import { test } from './support/package.js';

const typedUse = `import 'daldosa';
const game = document.createElement('daldosa-game');
await game.ready;
game.play(game.moves[0]);
game.addEventListener('daldosa-end', ({ detail }) => detail.winner satisfies 'a' | 'b');
// @ts-expect-error A move is text.
game.play(4);`;

test('the packed package serves a working game, and has types', async ({ project }) => {
  const [{ filename, files }] = JSON.parse(
    project.run(['npm', 'pack', '--json', '--ignore-scripts', root]),
  );
  const outside = files.map(({ path }) => path).filter((path) => !path.startsWith('dist/'));
  expect(outside.filter((path) => path !== 'README.md')).toEqual(['LICENSE', 'package.json']);
  project.run(['npm', 'install', '--offline', '--no-audit', filename]);
  await project.expectWorkingGame();

  writeFileSync(join(project.folder, 'use.ts'), typedUse);
  const tsc = join(root, 'node_modules', 'typescript', 'bin', 'tsc');
  expect(project.run(['node', tsc, '--strict', '--noEmit', '--module', 'nodenext', 'use.ts'])).toBe(
    '',
  );
});
