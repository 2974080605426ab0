// The controls of a replay: steps, play and pause, and the way from comment to comment.

import type { ReplayView } from '#bindings/board.js';
import { html, svg, type TemplateResult } from 'lit/html.js';
import type { Context } from '../../ui/context.ts';
import type { Autoplay } from './autoplay.ts';
import { stepControls } from './stepper.ts';

const BUBBLE = 'M5 4h14a2 2 0 0 1 2 2v9a2 2 0 0 1-2 2h-8l-4 4v-4H5a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2z';

/** Strokes on a 24 by 24 grid. */
const PATHS = {
  play: 'M8.5 6v12l10-6z',
  pause: 'M8 6h1.5v12H8zM14.5 6H16v12h-1.5z',
  previous: `${BUBBLE}M13 8l-2.5 2.5L13 13`,
  next: `${BUBBLE}M11 8l2.5 2.5L11 13`,
};

/** Marks closer than this share of the slider would be drawn over each other. */
const MARK_SPACING = 1 / 200;

const icon = (name: keyof typeof PATHS): TemplateResult =>
  html`<svg viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[name]} /></svg>`;

export function controls(
  context: Context,
  replay: ReplayView,
  autoplay: Autoplay,
  goToComment: (step: number) => void,
): TemplateResult {
  const { say, send } = context;
  const { commented, step } = replay;
  const go = (seek: number) => send({ replay: { seek } });
  const { first, back, slider, forward, last } = stepControls(context, replay, go);
  const play = playButton(context, replay, autoplay);
  if (!commented.some((it) => it > 0))
    return html`<div class="stepper plain">${play}${first}${back}${slider}${forward}${last}</div>`;

  const previous = commented.filter((it) => it < step).at(-1);
  const next = commented.find((it) => it > step);
  return html`<div class="story">
    <div class="stepper">
      ${first}
      <div class="track">${marks(replay)}${slider}</div>
      ${last}
    </div>
    <div class="transport">
      ${back}${play}${forward}
      <button
        class="icon"
        data-action="previous-comment"
        aria-label=${say('replay-previous-comment')}
        title=${say('replay-previous-comment')}
        aria-disabled=${previous === undefined}
        @click=${() => previous === undefined || goToComment(previous)}
      >
        ${icon('previous')}
      </button>
      <button
        class="primary"
        data-action="next-comment"
        aria-disabled=${next === undefined}
        @click=${() => next === undefined || goToComment(next)}
      >
        <span .textContent=${say('replay-next-comment')}></span>${icon('next')}
      </button>
    </div>
  </div>`;
}

function playButton({ say }: Context, replay: ReplayView, autoplay: Autoplay): TemplateResult {
  const name = autoplay.isPlaying ? 'pause' : 'play';
  const label = say(`replay-${name}`);
  return html`<button
    class="icon"
    data-action="play"
    aria-label=${label}
    title=${label}
    @click=${() => autoplay.toggle(replay)}
  >
    ${icon(name)}
  </button>`;
}

/** A dot over the slider for each comment. */
function marks({ commented, first, last }: ReplayView): TemplateResult {
  const places = commented.map((step) =>
    Math.round((step - first) / (last - first) / MARK_SPACING),
  );
  const dot = (place: number) => svg`<circle cx="${place * MARK_SPACING * 100}%" cy="4" r="3" />`;
  return html`<svg class="comment-marks" aria-hidden="true">${[...new Set(places)].map(dot)}</svg>`;
}
