// Draws the reading pages' figures and the link preview. They are committed, so that building the
// site needs no native build and no browser; run this when the list or the board's look changes.

import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { chromium } from '@playwright/test';
import UPNG from 'upng-js';
import { html, raw } from './pages/html.ts';
import { previewPicture } from './pages/preview.ts';
import {
  editionsOf,
  exampleFigures,
  figureFile,
  figures,
  paperParts,
  previewFile,
  withoutLettering,
  type Figure,
} from './pages/reading/figures.ts';
import { root } from './paths.ts';
import { provideChromium } from './setup/chromium.ts';

function daldosa(args: string[], input = ''): string {
  const cargo = ['run', '--quiet', '--features', 'cli', '--bin', 'daldosa', '--'];
  return execFileSync('cargo', [...cargo, ...args], { cwd: root, input, encoding: 'utf8' });
}

/** A figure that teaches the rules must keep them. */
function checkLegal({ position, arrows }: Figure): void {
  const turn = position.split(' ').slice(1, 3).join(' ');
  if (arrows) daldosa(['replay', '-'], `Position: ${position}\n${turn} ${arrows}`);
}

function draw(name: string, args: string[]): void {
  const file = figureFile(name);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, daldosa(['diagram', ...args]));
  console.log(file);
}

/** The same PNG in 64 colours, which is a fifth of the size. */
function withPalette(png: Uint8Array): Uint8Array {
  const image = UPNG.decode(new Uint8Array(png).buffer);
  return new Uint8Array(UPNG.encode(UPNG.toRGBA8(image), image.width, image.height, 64));
}

/** The boat under the game's name, which is the same in every language. */
async function drawPreview(): Promise<void> {
  const { width, height } = previewPicture;
  const boat = daldosa(['diagram', figures.set.position, '--no-sea', '--width', '1200']);
  const picture = html`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}">
    <rect width="100%" height="100%" fill="#1f4758" />
    <text
      x="50%"
      y="128"
      text-anchor="middle"
      font-family="Georgia, serif"
      font-weight="bold"
      font-size="92"
      fill="#fff6df"
    >
      Daldøsa
    </text>
    <g transform="translate(-22 150)">${raw(withoutLettering(boat))}</g>
  </svg>`;
  const browser = await chromium.launch(provideChromium());
  try {
    const page = await browser.newPage({ viewport: { width, height } });
    await page.goto(`data:image/svg+xml,${encodeURIComponent(picture.markup)}`);
    writeFileSync(previewFile, withPalette(await page.screenshot()));
    console.log(previewFile);
  } finally {
    await browser.close();
  }
}

for (const [name, figure] of [...Object.entries<Figure>(figures), ...exampleFigures]) {
  checkLegal(figure);
  const options = (['arrows', 'marks', 'route'] as const).flatMap((option) => {
    const value = figure[option];
    return value ? [`--${option}`, value] : [];
  });
  for (const [edition, more] of Object.entries(
    name in figures ? editionsOf(figure) : { wide: [] },
  )) {
    draw(`${name}-${edition}`, [figure.position, ...options, ...more]);
  }
}
for (const part of paperParts) draw(`paper-${part}`, ['--paper', part]);
await drawPreview();
