import type { Report, ReviewedThrow, SideReport } from '#bindings/coach.js';
import { html, type TemplateResult } from 'lit/html.js';
import type { Context } from '../../ui/context.ts';
import { SIDES } from '../../ui/wording.ts';
import { points } from './numbers.ts';

const MOST_LISTED = 200;
/** Under half a point, another play has little to teach. */
const LEAST_LOSS = 0.005;

/** The best play's moves, if it is enough better than the one made to be worth showing. */
export const betterMoves = ({ best, loss }: ReviewedThrow): string[] =>
  best && loss >= LEAST_LOSS ? best.moves : [];

type Row = [heading: string, cell: (side: SideReport) => string | number];

/** What a review found: turning points, luck and skill, the dice, and every choice. */
export function summary(
  context: Context,
  report: Report,
  step: number,
  go: (step: number) => void,
): TemplateResult {
  const { messages, say, wording } = context;
  const turningPoints = report.turningPoints.flatMap((index) => report.throws[index] ?? []);
  const all = report.throws.filter(({ choice }) => choice);
  // Of an endless game, only the stretch that the board has come to.
  const past = all.filter(({ index }) => index < step).length;
  const first = Math.floor(Math.min(past, all.length - 1) / MOST_LISTED) * MOST_LISTED;
  const choices = all.slice(first, first + MOST_LISTED);
  const list = (throws: ReviewedThrow[], key: string): TemplateResult =>
    throws.length > 0
      ? html`<ol>
          ${throws.map((reviewed) => choiceItem(context, reviewed, go))}
        </ol>`
      : html`<p>${say(key)}</p>`;

  const tally = (count: number, expected: number): string =>
    `${String(count)} (${expected.toLocaleString(messages.locales, { maximumFractionDigits: 1 })})`;
  const skill: Row[] = [
    [say('review-luck'), ({ luck }) => points(messages, luck, 'exceptZero')],
    [say('review-loss'), ({ loss }) => points(messages, -loss, 'exceptZero')],
    [say('review-choices'), (side) => side.choices],
    ...(['doubtful', 'bad', 'veryBad'] as const).map((grade): Row => [
      say(`grade-${grade}`),
      (side) => side[grade],
    ]),
  ];
  const dice: Row[] = [
    ...[wording.x, 'II', 'III', 'IIII'].map((mark, face): Row => [
      mark,
      (side) => tally(side.faces[face] ?? 0, side.expectedFace),
    ]),
    [say('review-double', { x: wording.x }), (side) => tally(side.doubleX, side.expectedDoubleX)],
  ];
  const table = (name: 'skill' | 'dice', rows: Row[]): TemplateResult =>
    html`<h2 id=${name}>${say(`review-${name}`)}</h2>
      <table aria-labelledby=${name}>
        <tr>
          <td></td>
          ${SIDES.map((side) => html`<th scope="col"><bdi>${wording.player(side).name}</bdi></th>`)}
        </tr>
        ${rows.map(
          ([heading, cell]) =>
            html`<tr>
              <th scope="row">${heading}</th>
              ${SIDES.map((side) => html`<td>${cell(report[side])}</td>`)}
            </tr>`,
        )}
      </table>
      <small>${say(`review-${name}-note`)}</small>`;

  return html`<h2>${say('review-turning-points')}</h2>
    ${list(turningPoints, 'review-no-turning-points')} ${table('skill', skill)}
    ${table('dice', dice)}
    <h2>${say('review-every-choice')}</h2>
    ${list(choices, 'review-no-choices')}`;
}

function choiceItem(
  context: Context,
  reviewed: ReviewedThrow,
  go: (step: number) => void,
): TemplateResult {
  const { messages, say, wording } = context;
  const { index, loss, side, moves, grade = 'best' } = reviewed;
  const best = betterMoves(reviewed).join(', ');
  const better = best && say('review-better', { moves: best, points: points(messages, loss) });
  return html`<li>
    <button @click=${() => go(index)}>
      <span
        >${index + 1}. <bdi>${wording.player(side).name}</bdi>
        <span class="played">${moves.join(', ')}</span> <small>${better}</small></span
      >
      <b class="grade ${grade}">${say(`grade-${grade}`)}</b>
    </button>
  </li>`;
}
