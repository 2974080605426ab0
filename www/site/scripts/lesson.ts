// The plan for a lesson. Its QR code is made here, so that it is right wherever the site is copied.

import './article.ts';
import { generate } from 'lean-qr';
import { toSvgPath } from 'lean-qr/extras/svg';
import { part, whenParsed } from './page.ts';

/** The empty modules that a scanner needs round the code. */
const QUIET = 4;

function drawCode(figure: Element): void {
  const link = figure.querySelector('a');
  if (!link) return;
  const code = generate(link.href);
  const span = code.size + 2 * QUIET;
  figure.querySelector('svg')?.setAttribute('viewBox', `${-QUIET} ${-QUIET} ${span} ${span}`);
  figure.querySelector('path')?.setAttribute('d', toSvgPath(code));
  // A line may break after a slash, where it leaves no doubt about what to type.
  const pieces = link.href.replace(/^https:\/\//, '').split(/(?<=\/)(?!\/)/);
  link.replaceChildren(...pieces.flatMap((piece) => [piece, document.createElement('wbr')]));
}

whenParsed(() => {
  document.querySelectorAll('.code').forEach(drawCode);
  const dialog = part('dialog', HTMLDialogElement);
  part('.enlarge', HTMLElement).addEventListener('click', () => dialog.showModal());
});
