import type { Report } from '#bindings/coach.js';
import { html, svg, type TemplateResult } from 'lit/html.js';
import { pointOf } from '../../ui/page.ts';

const WIDTH = 320;
const HEIGHT = 80;
const MARGIN = 5;

export interface Graph {
  report: Report;
  /** The side whose chance rises toward the top. */
  side: 'a' | 'b';
  /** The throw on the board, or one past the last for the end. */
  step: number;
  /** The throws that get a dot. */
  marked: number[];
  label: string;
  go: (step: number) => void;
}

/** The winning chance through a game. A tap goes to that throw; the slider under it does the same by keyboard. */
export function graph({ report, side, step, marked, label, go }: Graph): TemplateResult {
  const chances = [report.start, ...report.throws.map(({ chance }) => chance)];
  const span = Math.max(1, chances.length - 1);
  const x = (index: number): number => MARGIN + (index / span) * (WIDTH - 2 * MARGIN);
  const y = (chanceOfA = 0.5): number =>
    MARGIN + (side === 'a' ? 1 - chanceOfA : chanceOfA) * (HEIGHT - 2 * MARGIN);
  const line = chances
    .map((chance, index) => `${x(index).toFixed(1)},${y(chance).toFixed(1)}`)
    .join(' ');
  const pick = (event: MouseEvent): void => {
    const across = (pointOf(event)[0] / (event.target as Element).clientWidth) * WIDTH;
    go(
      Math.min(
        report.throws.length,
        Math.max(0, Math.round(((across - MARGIN) / (WIDTH - 2 * MARGIN)) * span)),
      ),
    );
  };

  return html`<div class="graph" @click=${pick}>
    <svg viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label=${label}>
      <polygon class="area" points="${x(0)},${y()} ${line} ${x(span)},${y()}" />
      <line class="even" x2=${WIDTH} y1=${y()} y2=${y()} />
      <polyline class="chance" points=${line} />
      <line class="now" x1=${x(step)} x2=${x(step)} y2=${HEIGHT} />
      ${marked.map((index) => svg`<circle cx=${x(index)} cy=${y(chances[index])} r="4" />`)}
    </svg>
  </div>`;
}
