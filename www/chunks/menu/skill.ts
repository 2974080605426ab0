import type { Side, Skill } from '#bindings/board.js';
import { html, nothing, svg, type TemplateResult } from 'lit/html.js';
import type { Context } from '../../ui/context.ts';

/** The plot's box, and the room on its right for the levels' names. */
const [WIDTH, HEIGHT, MARGIN, NAMES] = [320, 132, 10, 92];
/** The session counts in thousandths of a percentage point. */
const UNITS = 100_000;

/** What one side's choices lost in a game, and how many they were. */
export async function measure(
  context: Context,
  { record, side }: { record: string; side: Side },
): Promise<[loss: number, choices: number] | undefined> {
  const isWanted = (): boolean => context.screen.page?.kind === 'games';
  const { report } = (await context.engine.review(record, isWanted).catch(() => undefined)) ?? {};
  return report && [Math.max(0, Math.round(report[side].loss * UNITS)), report[side].choices];
}

/** The player's loss per choice, game by game, against that of each level. Higher is better. */
export function skillPlot({ messages, say }: Context, skill: Skill): TemplateResult {
  const { levels, loss, losses, measuring, playsLike: level } = skill;
  const points = (units: number): string =>
    (units / 1000).toLocaleString(messages.locales, { maximumFractionDigits: 1 });
  // A square root spreads out the strong levels, whose losses lie close together.
  const worst = Math.max(...levels, ...losses);
  const y = (units: number): number => MARGIN + Math.sqrt(units / worst) * (HEIGHT - 2 * MARGIN);
  const span = WIDTH - NAMES - 2 * MARGIN;
  const x = (at: number): number =>
    MARGIN + span * (losses.length > 1 ? at / (losses.length - 1) : 0.5);
  const verdict = level
    ? html`<b>${say('skill-like', { level, name: say(`level-${level}`) })}</b>
        ${skill.isRough ? say('skill-rough') : nothing}`
    : say(measuring ? 'skill-measuring' : 'skill-too-few');

  const plot = html`<svg
    class="skill"
    viewBox="0 0 ${WIDTH} ${HEIGHT}"
    role="img"
    aria-label="${say('skill-plot')}: ${losses.map(points).join('; ')}"
  >
    ${levels.map(
      (units, at) => svg`<line x2=${WIDTH - NAMES} y1=${y(units)} y2=${y(units)} />
        <text x=${WIDTH - NAMES + 6} y=${y(units) + 4}>${at + 1}. ${say(`level-${at + 1}`)}</text>`,
    )}
    <polyline points=${losses.map((units, at) => `${x(at)},${y(units)}`).join(' ')} />
    ${losses.map((units, at) => svg`<circle cx=${x(at)} cy=${y(units)} r="3.5" />`)}
  </svg>`;
  return html`<h3>${say('skill')}</h3>
    <p>${verdict} ${loss === undefined ? nothing : say('skill-loss', { points: points(loss) })}</p>
    ${losses.length > 0 ? html`${plot}<small>${say('skill-note')}</small>` : nothing}`;
}
