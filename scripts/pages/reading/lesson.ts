// The teacher's plan for one lesson, on one A4 sheet.

import { html, type Html } from '../html.ts';
import type { Messages } from '../messages.ts';
import type { SheetName } from '../shell.ts';
import { GAMES_PER_SHEET } from './counters.ts';
import { prose, type Material } from './parts.ts';
import { sheet } from './sheets.ts';

/** Each step with its minutes. */
const steps = { story: 5, learn: 10, play: 15, count: 10, talk: 5 };

const PAIRS = 14;
const copies: Record<SheetName, number> = {
  'board-sheet': PAIRS,
  'rules-sheet': PAIRS,
  'counters-sheet': Math.ceil(PAIRS / GAMES_PER_SHEET),
  'work-sheet': 2 * PAIRS,
  'answers-sheet': 1,
};

function plan(t: Messages): Html {
  let minute = 0;
  const step = ([name, minutes]: [string, number]) => {
    const span = `${minute}–${(minute += minutes)}`;
    return html`<li>
      <span class="minutes">${span}</span>
      <p>${prose(t(`step-${name}`))}</p>
    </li>`;
  };
  return html`<ol class="plan">
    ${Object.entries(steps).map(step)}
  </ol>`;
}

/** The page's script draws the code and spells out the address, since only it knows where the site is. */
const code = (t: Messages) =>
  html`<figure class="code">
    <svg role="img" aria-label="${t('code-alt')}" shape-rendering="crispEdges"><path /></svg>
    <figcaption><a href="play.html#learn">${t('code-link')}</a></figcaption>
  </figure>`;

export function lessonBody({ t }: Material): Html {
  const handout = ([name, count]: [string, number]) =>
    html`<li><b>${count} ×</b> <a href="${name}.html">${t(`${name}-title`)}</a></li>`;
  const content = html`<h2>${t('lesson-heading')}</h2>
    <p class="aim">${t('lesson-aim')}</p>
    <div class="before">
      <div>
        <h3>${t('lesson-before', { pupils: 2 * PAIRS })}</h3>
        <ul>
          ${Object.entries(copies).map(handout)}
        </ul>
        <p>${t('lesson-needs')}</p>
      </div>
      ${code(t)}
    </div>
    <h3>${t('lesson-plan')}</h3>
    ${plan(t)}
    <p class="colophon">${t('lesson-untried')}</p>`;
  const enlarge = html`<button class="button quiet enlarge" type="button">
    ${t('code-show')}
  </button>`;
  return html`${sheet(t, ['history'], content, enlarge)}
    <dialog aria-label="${t('code-alt')}">
      ${code(t)}
      <form method="dialog"><button class="button">${t('code-close')}</button></form>
    </dialog>`;
}
