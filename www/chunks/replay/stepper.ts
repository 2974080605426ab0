import { html, type TemplateResult } from 'lit/html.js';
import { iconButton } from '../../ui/buttons.ts';
import type { Context } from '../../ui/context.ts';

/** Buttons and a slider that go to a step from 0 to `count`. Needs the `replay` messages. */
export function stepper(
  { say }: Context,
  step: number,
  count: number,
  go: (to: number) => unknown,
): TemplateResult {
  const slide = ({ target }: Event): unknown => go((target as HTMLInputElement).valueAsNumber);
  return html`<div class="stepper">
    ${iconButton('first', say('replay-first'), () => go(0), step > 0)}
    ${iconButton('back', say('replay-back'), () => go(step - 1), step > 0)}
    <input
      type="range"
      min="0"
      max=${count}
      .value=${String(step)}
      aria-label=${say('replay-slider')}
      @input=${slide}
    />
    ${iconButton('forward', say('replay-forward'), () => go(step + 1), step < count)}
    ${iconButton('last', say('replay-last'), () => go(count), step < count)}
  </div>`;
}
