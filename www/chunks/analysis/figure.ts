// A figure's crop and labels on the set-up board, which itself always shows the whole boat.

import type { AnalysisView } from '#bindings/board.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import { button } from '../../ui/buttons.ts';
import type { Context } from '../../ui/context.ts';
import { place } from '../../ui/place.ts';
import { edit } from './edit.ts';

const LONGEST_LABEL = 200;

/** Ties a label's field to its hole. Numbers are taken by the holes and the arrows. */
const letter = (at: number): string => String.fromCharCode(65 + (at % 26));

/** The box that holds the tap boxes of some holes, with a margin in tap boxes round it. */
function boxOf(
  { screen: { board, places } }: Context,
  isInside: (hole: string) => boolean,
  margin = 0,
): [number, number, number, number] {
  const centres = places?.holes.filter((_, at) => isInside(board.holes[at]?.name ?? '')) ?? [];
  const side = (axis: 0 | 1): [start: number, length: number] => {
    const [all, cell] = [centres.map((it) => it[axis]), (places?.cell[axis] ?? 0) * (1 + margin)];
    return [Math.min(...all) - cell / 2, Math.max(...all) - Math.min(...all) + cell];
  };
  const [[x, width], [y, height]] = [side(0), side(1)];
  return [x, y, width, height];
}

/** A frame round the crop, and a letter on each labelled hole. */
export function overlay(context: Context, { figure }: AnalysisView): TemplateResult {
  const [first, last] = figure.crop;
  const number = (hole: string) => Number(hole.slice(1));
  const crop =
    first && last && boxOf(context, (it) => first <= number(it) && number(it) <= last, 0.1);
  return html`${crop ? html`<i class="crop" ${place(crop)}></i>` : nothing}
  ${figure.labels.map(
    ({ hole }, at) =>
      html`<i class="labelled" aria-hidden="true" ${place(boxOf(context, (it) => it === hole))}>
        <b>${letter(at)}</b>
      </i>`,
  )}`;
}

/** A field for each label, and the way back to the whole boat. */
export function figureFields(context: Context, { figure }: AnalysisView): TemplateResult {
  const { say } = context;
  const field = ({ hole, text }: { hole: string; text: string }, at: number) =>
    html`<div class="label-field">
      <b aria-hidden="true">${letter(at)}</b>
      <input
        class="name"
        name="label"
        dir="auto"
        autocomplete="off"
        data-label=${hole}
        maxlength=${LONGEST_LABEL}
        aria-label=${say('figure-label-field', { hole })}
        placeholder=${say('figure-label-field', { hole })}
        .value=${live(text)}
        @input=${({ target }: Event) =>
          edit(context, { label: [hole, (target as HTMLInputElement).value] })}
      />
    </div>`;
  return html`${repeat(figure.labels, ({ hole }) => hole, field)}
  ${figure.crop.length > 0 ? button('uncrop', say('figure-uncrop'), () => edit(context, 'uncrop')) : nothing}`;
}
