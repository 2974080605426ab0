import type { AnalysisView } from '#bindings/board.js';
import { html } from 'lit/html.js';
import type { Bar, Context } from '../../ui/context.ts';
import { place } from '../../ui/place.ts';
import fieldsCss from '../fields.css';
import { overlay } from './figure.ts';
import { listen } from './input.ts';
import { panel } from './panel.ts';
import { followRanking } from './ranking.ts';
import { status } from './status.ts';
import analysisCss from './analysis.css';
import { report } from './workbench.ts';

export { workbench } from './workbench.ts';

export const css = fieldsCss + analysisCss;

export const bar = (context: Context, view: AnalysisView): Bar => ({
  ...status(context, view),
  panel: panel(context, view),
  over: html`${view.culprits.map((hole) => blame(context, hole))} ${overlay(context, view)}`,
});

function blame({ screen: { board, places } }: Context, hole: string) {
  const [x = 0, y = 0] = places?.holes[board.holes.findIndex(({ name }) => name === hole)] ?? [];
  const size = Math.min(...(places?.cell ?? [0])) * 1.2;
  return html`<i class="culprit" ${place([x - size / 2, y - size / 2, size, size])}></i>`;
}

export function follow(context: Context): void {
  const { frame, screen } = context;
  const view = screen.mode.kind === 'analysis' ? screen.mode.view : undefined;
  frame.toggleAttribute('data-editing', view !== undefined && view.tool !== 'play');
  if (view) listen(context);
  // Both may send, which must wait until the effects of this answer have been performed.
  queueMicrotask(() => {
    followRanking(context);
    report(context);
  });
}
