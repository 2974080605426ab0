import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { root } from '../../scripts/paths.ts';
import { outputOf } from '../../scripts/shell.ts';
import { expect } from './support/fixtures.js';
import { test } from './support/package.js';

const repository = pathToFileURL(root).href.replace(/\/$/, '');
const commit = outputOf('git', 'rev-parse', 'HEAD');

test('npm installs a working game from git', async ({ project }) => {
  project.run(['npm', 'install', '--no-audit', `git+${repository}#${commit}`]);
  await project.expectWorkingGame();
});

test('cargo installs a command line that works from any folder', ({ project }) => {
  const source = ['--git', repository, '--rev', commit];
  const program = ['--features', 'cli', '--bin', 'daldosa'];
  project.run(['cargo', 'install', '--locked', ...source, ...program, '--root', project.folder]);
  const answer = project.run(
    [join(project.folder, 'bin', 'daldosa'), 'engine'],
    'best aaaaaaaaaaaa/..B........../.bbbbbbbbbbb a 12\n',
  );
  expect(answer).toBe('a1-m1 m1xm3\n');
});
