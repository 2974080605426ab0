// The worksheet on the 16 throws, for the pupil, and with its answers for the teacher.

import { html, svg, type Html } from '../html.ts';
import { mark } from './counters.ts';
import { FACES, prose, type Material } from './parts.ts';
import { sheet } from './sheets.ts';
import {
  PIPS,
  THROWS,
  throwsThatCapture,
  throwsThatRepeat,
  throwsThatWake,
  type Throw,
} from './throws.ts';

const DISTANCES = [1, 2, 3, 4, 5, 6, 7, 8];
/** The middle row of the last question. The black counter behind is blocked by the one ahead. */
const CHALLENGE = 'AA..B';
const MANY_THROWS = 80;

const total = ([first, second]: Throw) => first + second;
const faces = (dice: Throw) => dice.map((pips) => FACES[pips - 1]).join(' + ');

function solve() {
  const ways = (sum: number) => THROWS.filter((dice) => total(dice) === sum).length;
  const [commonest = 0] = THROWS.map(total).sort((one, other) => ways(other) - ways(one));
  const hits = DISTANCES.map((far) => throwsThatCapture(`${'A'.padEnd(far, '.')}B`).length);
  const challenge = throwsThatCapture(CHALLENGE);
  const byFrontAlone = throwsThatCapture(CHALLENGE.replace('A', '.'));
  return {
    commonest,
    ways: ways(commonest),
    waking: throwsThatWake(),
    repeating: throwsThatRepeat(),
    hits,
    worst: DISTANCES[hits.indexOf(Math.max(...hits))] ?? 0,
    risk: Math.max(...hits) / THROWS.length,
    challenge,
    byRear: challenge.filter((dice) => !byFrontAlone.includes(dice)),
  };
}

const answers = solve();

/** An answer as the sheet shows it. The pupil's sheet has none, not even hidden. */
type Fill = (answer: string | number) => Html | false;

function sumTable({ t }: Material, fill: Fill, isSolved: boolean): Html {
  const cell = (dice: Throw) =>
    isSolved && answers.waking.includes(dice)
      ? html`<td class="ringed">${fill(total(dice))}</td>`
      : html`<td>${fill(total(dice))}</td>`;
  const row = (pips: number) =>
    html`<tr>
      <th scope="row">${FACES[pips - 1]}</th>
      ${THROWS.filter(([first]) => first === pips).map(cell)}
    </tr>`;
  return html`<table class="sums" aria-label="${t('work-table')}">
    <tr>
      <th scope="col">+</th>
      ${FACES.map((face) => html`<th scope="col">${face}</th>`)}
    </tr>
    ${PIPS.map(row)}
  </table>`;
}

/** A hole of the middle row, with the woken counter that a position's letter stands for. */
function hole(peg: string): Html {
  const counter = peg !== '.' && mark(peg === 'A' ? 'black' : 'white', 'awake');
  return svg`<svg viewBox="-8 -8 16 16" aria-hidden="true">
    <circle r="7.4" fill="none" stroke="#777" stroke-width=".4"/>${counter}</svg>`;
}

function distanceTable({ t }: Material, fill: Fill): Html {
  return html`<table class="distances">
    <tr>
      <th scope="row"><div role="img" aria-label="${t('work-distance')}">${hole('A')}</div></th>
      ${DISTANCES.map((far) => html`<th scope="col">${hole('.')}<span>${far}</span></th>`)}
    </tr>
    <tr>
      <th scope="row">${t('work-throws')}</th>
      ${answers.hits.map((count) => html`<td>${fill(count)}</td>`)}
    </tr>
  </table>`;
}

function worksheet(material: Material, isSolved: boolean): Html {
  const { language, t } = material;
  const fill: Fill = (answer) => isSolved && html`<b class="answer">${answer}</b>`;
  /** A question, with a line for each answer where its message has `___`. */
  const ask = (id: string, ...solutions: (string | number)[]) => {
    const pieces = t(id, { throws: MANY_THROWS }).split('___');
    const blank = (answer?: string | number) =>
      answer !== undefined && html`<span class="blank">${fill(answer)}</span>`;
    return html`<p>${pieces.map((piece, at) => [prose(piece), blank(solutions[at])])}</p>`;
  };
  const { commonest, ways, waking, repeating, worst, risk, challenge, byRear } = answers;
  const percent = (100 * risk).toLocaleString([language, 'nb']);
  const expected = (MANY_THROWS * waking.length) / THROWS.length;
  return html`<header>
      <h2>${t('work-title')}</h2>
      ${isSolved ? html`<p>${fill(t('work-solved'))}</p>` : html`<p class="name">${t('work-name')}</p>`}
    </header>
    <p>${t('work-intro')}</p>
    ${sumTable(material, fill, isSolved)}
    <ol class="questions">
      <li>${ask('work-sums', commonest, ways)}</li>
      <li>${ask('work-wake', waking.length, repeating.length)}</li>
      <li>${ask('work-expect', expected)}</li>
      <li>${ask('work-capture')} ${distanceTable(material, fill)}</li>
      <li>${ask('work-danger', worst, percent)}</li>
      <li>
        <div class="row" role="img" aria-label="${t('work-challenge-alt')}">
          ${CHALLENGE.split('').map(hole)}
        </div>
        ${ask('work-challenge', challenge.length, byRear.map(faces).join(', '))}
      </li>
    </ol>`;
}

export const workSheetBody = (material: Material): Html =>
  sheet(material.t, ['lesson'], worksheet(material, false));

export const answersSheetBody = (material: Material): Html =>
  sheet(material.t, ['lesson', 'work-sheet'], worksheet(material, true));
