// The history page, whose pictures can be downloaded as PNG.

import './article.ts';
import { offerFile } from '../studio/files.ts';
import { whenParsed } from './page.ts';

/** The shorter side of a PNG, in pixels. It fills the width of an A4 page at 300 dpi. */
const PIXELS = 2520;

/** The picture is read from the site's own file, since a strict policy refuses a blob as an image. */
async function pngOf(address: string): Promise<Blob> {
  const image = new Image();
  image.src = address;
  await image.decode();
  const scale = PIXELS / Math.min(image.width, image.height);
  const canvas = document.createElement('canvas');
  canvas.width = image.width * scale;
  canvas.height = image.height * scale;
  const pen = canvas.getContext('2d');
  pen?.drawImage(image, 0, 0, canvas.width, canvas.height);
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!pen || !png) throw new Error('the browser has no room for the picture');
  return png;
}

function offerPng(downloads: Element): void {
  const link = downloads.querySelector('a');
  const alert = downloads.querySelector<HTMLElement>('[role=alert]');
  if (!link || !alert) return;
  downloads.querySelector('button')?.addEventListener('click', () => {
    alert.textContent = '';
    pngOf(link.href).then(
      (png) => offerFile(link.download.replace(/svg$/, 'png'), png),
      () => (alert.textContent = alert.dataset.failure ?? ''),
    );
  });
}

whenParsed(() => document.querySelectorAll('.downloads').forEach(offerPng));
