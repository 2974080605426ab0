import type { DiagramText } from '#bindings/board.js';
import init, { Drawn } from '#bindings/picture.js';
import path from '#bindings/picture_bg.wasm';
import { download, once } from '../../platform/download.ts';
import { fileAt } from '../../platform/site.ts';
import type { Context } from '../../ui/context.ts';
import { attributesOf } from '../figure/attributes.ts';
import { describe } from '../figure/describe.ts';

const loadModule = once(async () => init({ module_or_path: await download(fileAt(path)) }));

/** The board as it stands now, with what is pointed out and none of what only helps a player. */
export async function picture(context: Context, type: string, hasSea: boolean): Promise<Blob> {
  if (type !== 'image/png' && type !== 'image/svg+xml')
    throw new Error(`a picture is image/png or image/svg+xml, and cannot be ${type}`);
  const { board, mode } = context.screen;
  const figure = mode.kind === 'figure' ? mode.view : undefined;
  const title = figure ? figure.alt || describe(context, figure) : context.wording.figure();
  const text: DiagramText = {
    marks: board.marks.join(' '),
    arrows: board.arrows.map((hole, at) => hole + (at % 2 ? ' ' : '-')).join(''),
    route: board.route ?? '',
    ...(figure ? attributesOf(figure) : { loop: '', crop: '', labels: '' }),
  };
  const colours = Uint32Array.from(context.canvas.colours);
  await loadModule();
  const drawn = new Drawn(board.position, board.near, text, colours, hasSea);
  try {
    return type === 'image/png' ? await png(drawn, hasSea) : new Blob([drawn.svg(title)], { type });
  } finally {
    drawn.free();
  }
}

/** A PNG is painted as the board is, since a strict policy would refuse an SVG as an image. */
async function png(drawn: Drawn, hasSea: boolean): Promise<Blob> {
  const canvas = document.createElement('canvas');
  const sea = drawn.paint(canvas);
  const pen = canvas.getContext('2d');
  if (pen && hasSea) {
    pen.resetTransform();
    const fade = (pen.fillStyle = pen.createLinearGradient(0, 0, 0, canvas.height));
    sea.forEach((colour, at) => fade.addColorStop(at, colour));
    pen.globalCompositeOperation = 'destination-over';
    pen.fillRect(0, 0, canvas.width, canvas.height);
  }
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, 'image/png'));
  if (!pen || !blob) throw new Error('the browser has no room for the picture');
  return blob;
}
