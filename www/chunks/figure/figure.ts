// What a figure needs once it has a loop, a crop or labels.

import type { FigureView } from '#bindings/board.js';
import { html, type TemplateResult } from 'lit/html.js';
import type { Context } from '../../ui/context.ts';
import { windowOf } from '../../ui/page.ts';

export { describe } from './describe.ts';
export { default as css } from './figure.css';

const ICONS = { pause: 'M9 7v10M15 7v10', play: 'M9 7v10l8-5z' };

interface Loop {
  isInView: boolean;
  isPaused: boolean;
}

const loops = new WeakMap<Context, Loop>();

function loopOf(context: Context): Loop {
  const known = loops.get(context);
  if (known) return known;
  const loop = { isInView: false, isPaused: false };
  loops.set(context, loop);
  const { IntersectionObserver } = windowOf(context.frame);
  new IntersectionObserver((entries) => {
    loop.isInView = entries.at(-1)?.isIntersecting ?? false;
    follow(context);
  }).observe(context.frame);
  return loop;
}

/** Runs the loop while it is in view and not paused. */
export function follow(context: Context): void {
  const { canvas, screen } = context;
  if (screen.mode.kind !== 'figure' || !screen.mode.view.canLoop) return;
  const { isInView, isPaused } = loopOf(context);
  canvas.session.runLoop(isInView && !isPaused, performance.now());
  canvas.follow();
}

/** The shape of a box to which the page gives no height. */
export function shapeCss({ screen: { mode } }: Context): string {
  const shape = mode.kind === 'figure' && mode.view.shape;
  return shape ? `:host([mode='diagram']) { aspect-ratio: ${shape.toFixed(2)} }` : '';
}

export function pauseButton(context: Context, view: FigureView): TemplateResult | undefined {
  if (!view.canLoop) return undefined;
  const loop = loopOf(context);
  const action = loop.isPaused ? 'play' : 'pause';
  const toggle = (): void => {
    loop.isPaused = !loop.isPaused;
    context.send('refresh');
  };
  // A crop that begins at the stern has its open sea on the left.
  return html`<button
    class="icon loop ${view.crop[0] === 1 ? 'astern' : ''}"
    data-action="pause"
    aria-label=${context.say(`figure-${action}`)}
    title=${context.say(`figure-${action}`)}
    @click=${toggle}
  >
    <svg viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[action]} /></svg>
  </button>`;
}
