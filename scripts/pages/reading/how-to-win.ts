// The page "How to win". The principles have the names and sentences that the coach gives them.

import { html, type Html } from '../html.ts';
import { gameMessages, siteMessages, type Messages } from '../messages.ts';
import { exampleAlt } from './example-alt.ts';
import { chapters, exampleFigure, type Material } from './parts.ts';
import { examples, measured, principles, worth, type Principle } from './principles.ts';

export function howToWinBody(material: Material): Html {
  const { language, t } = material;
  const coach = gameMessages(language, 'coach');
  const sections = {
    ...Object.fromEntries(principles.map((name) => [name, chapter(material, coach, name)])),
    points: [
      html`<p>${t('points-text')}</p>`,
      pointsTable(material, coach),
      html`<p class="small">${t('points-measured', { games: measured.games })}</p>`,
      html`<p class="small">${t('translations')}</p>`,
    ],
  };
  const heading = (name: string) =>
    name === 'points' ? t('points-heading') : coach(`principle-${name}`);
  const wins = Math.round(measured.daldosa.book);
  const danish = Math.round(measured.daldos.book);
  return html`<p>${t('how-to-win-proof', { wins, danish })}</p>
    <p>${t('how-to-win-sides')}</p>
    ${chapters(t, sections, heading)}`;
}

function chapter(material: Material, coach: Messages, name: Principle): Html[] {
  const { t } = material;
  const figure = (kind: 'holds' | 'fails') => {
    const example = examples[name][kind];
    const caption = t(`${name}-${kind}-caption`, example.hits);
    return exampleFigure(material, `${name}-${kind}`, exampleAlt(material, example), caption);
  };
  return [
    html`<p class="principle">${coach(`principle-${name}-rule`)}</p>`,
    html`<p>${t(`${name}-why`)}</p>`,
    figure('holds'),
    worthNote(t, name),
    exercise(material, name),
    html`<h3>${t('fails-heading')}</h3>`,
    html`<p>${t(`${name}-fails`)}</p>`,
    figure('fails'),
  ];
}

function worthNote(t: Messages, name: Principle): Html {
  const [fewer, danish] = [worth(name, 'daldosa'), worth(name, 'daldos')];
  const most = Math.max(...principles.map((other) => worth(other, 'daldosa')));
  return html`<div class="note worth" role="note">
    <p class="tag">${t('tag-worth')}</p>
    <svg aria-hidden="true">
      <rect width="${Math.round((100 * fewer) / most)}%" height="100%" rx="4" />
    </svg>
    <p>${t('worth', { fewer, danish })}</p>
  </div>`;
}

/** It carries its answer, so the engine is never downloaded. */
function exercise({ language, t }: Material, name: Principle): Html {
  const { position, best } = examples[name].exercise;
  return html`<div class="exercise">
    <h3>${t('try-heading')}</h3>
    <daldosa-game
      mode="exercise"
      position="${position}"
      answer="${best}"
      question="${t(`${name}-question`)}"
      explanation="${t(`${name}-answer`)}"
      ><noscript>${siteMessages(language)('needs-scripts')}</noscript></daldosa-game
    >
  </div>`;
}

function pointsTable({ t }: Material, coach: Messages): Html {
  const signed = (points: number) => (points < 0 ? `−${-points}` : `+${points}`);
  const row = (name: Principle) =>
    html`<tr>
      <th scope="row">${coach(`principle-${name}`)}</th>
      <td>${signed(examples[name].points)}</td>
      <td>${t(`${name}-points`)}</td>
    </tr>`;
  const columns = ['advice', 'points', 'count'];
  return html`<table class="points">
    <thead>
      <tr>
        ${columns.map((column) => html`<th scope="col">${t(`points-${column}`)}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${principles.map(row)}
    </tbody>
  </table>`;
}
