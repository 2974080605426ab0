// Draws the figures of the rules and history pages. They are committed, so that building the site
// needs no native build; run this when the list or the board's look changes.

import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { figureFile, figures, type Figure } from './pages/reading/figures.ts';
import { root } from './paths.ts';

function daldosa(args: string[], input = ''): string {
  const cargo = ['run', '--quiet', '--features', 'cli', '--bin', 'daldosa', '--'];
  return execFileSync('cargo', [...cargo, ...args], { cwd: root, input, encoding: 'utf8' });
}

/** A figure that teaches the rules must keep them. */
function checkLegal({ position, arrows }: Figure): void {
  const turn = position.split(' ').slice(1, 3).join(' ');
  if (arrows) daldosa(['replay', '-'], `Position: ${position}\n${turn} ${arrows}`);
}

for (const [name, figure] of Object.entries<Figure>(figures)) {
  checkLegal(figure);
  const { position, ...pointers } = figure;
  const options = Object.entries(pointers).flatMap(([option, value]) => [`--${option}`, value]);
  const file = figureFile(name);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, daldosa(['diagram', position, ...options]));
  console.log(file);
}
