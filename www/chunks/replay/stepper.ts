import { html, type TemplateResult } from 'lit/html.js';
import { iconButton } from '../../ui/buttons.ts';
import type { Context } from '../../ui/context.ts';

interface Steps {
  first: number;
  step: number;
  last: number;
}

type Go = (to: number) => unknown;

/** The buttons and the slider that go to a step. Needs the `replay` messages. */
export function stepControls({ say }: Context, { first, step, last }: Steps, go: Go) {
  const slide = ({ target }: Event): unknown => go((target as HTMLInputElement).valueAsNumber);
  return {
    first: iconButton('first', say('replay-first'), () => go(first), step > first),
    back: iconButton('back', say('replay-back'), () => go(step - 1), step > first),
    slider: html`<input
      type="range"
      min=${first}
      max=${last}
      .value=${String(step)}
      aria-label=${say('replay-slider')}
      @input=${slide}
    />`,
    forward: iconButton('forward', say('replay-forward'), () => go(step + 1), step < last),
    last: iconButton('last', say('replay-last'), () => go(last), step < last),
  };
}

/** Those controls in a row, for the steps from 0 to `count`. */
export function stepper(context: Context, step: number, count: number, go: Go): TemplateResult {
  const controls = stepControls(context, { first: 0, step, last: count }, go);
  const { first, back, slider, forward, last } = controls;
  return html`<div class="stepper">${first}${back}${slider}${forward}${last}</div>`;
}
