import type { Context } from '../../ui/context.ts';

/** A PNG is painted as the board is, since a strict policy would refuse an SVG as an image. */
export async function picture(context: Context, type: string, hasSea: boolean): Promise<Blob> {
  const { screen, wording } = context;
  const { session } = context.canvas;
  if (type === 'image/svg+xml') {
    const title = (screen.mode.kind === 'figure' && screen.mode.view) || wording.figure();
    return new Blob([session.svg(title, hasSea)], { type });
  }
  if (type !== 'image/png')
    throw new Error(`a picture is image/png or image/svg+xml, and cannot be ${type}`);
  const canvas = document.createElement('canvas');
  const sea = session.paintPicture(canvas, hasSea);
  const pen = canvas.getContext('2d');
  if (pen && hasSea) {
    pen.resetTransform();
    const fade = (pen.fillStyle = pen.createLinearGradient(0, 0, 0, canvas.height));
    sea.forEach((colour, at) => fade.addColorStop(at, colour));
    pen.globalCompositeOperation = 'destination-over';
    pen.fillRect(0, 0, canvas.width, canvas.height);
  }
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, type));
  if (!pen || !blob) throw new Error('the browser has no room for the picture');
  return blob;
}
