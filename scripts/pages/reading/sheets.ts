// Pages that each print on one A4 sheet: the rules, a board, and the counters to play with.

import { html, type Html } from '../html.ts';
import type { Messages } from '../messages.ts';
import type { Article } from '../shell.ts';
import { counter, COUNTERS_PER_PLAYER, GAMES_PER_SHEET, stripFile } from './counters.ts';
import type { FigureName } from './figures.ts';
import { drawing, imageTag, prose, type Material } from './parts.ts';

export const sheetLink = (t: Messages, name: Article['name']): Html =>
  html`<a class="button quiet" href="${name}.html">${t(`${name}-title`)}</a>`;

/** A sheet on its desk, under a button to print it and links to the pages that go with it. */
export function sheet(t: Messages, companions: Article['name'][], content: Html, more?: Html) {
  return html`<p class="handouts">
      <button class="button print" type="button">${t('print')}</button>
      ${more} ${companions.map((name) => sheetLink(t, name))}
    </p>
    <div class="desk"><article class="sheet">${content}</article></div>`;
}

/** The two faces of each colour's counter. */
function key(t: Messages): Html {
  const faces = (state: 'asleep' | 'awake') =>
    html`<span>${counter('black', state)}${counter('white', state)}${t(`piece-${state}`)}</span>`;
  return html`<p class="key">${faces('asleep')} ${faces('awake')}</p>`;
}

/** The rules page's eleven rules, under the same numbers, told briefly and of paper counters. */
export function rulesSheetBody(material: Material): Html {
  const { t, image } = material;
  const rules = Array.from({ length: 11 }, (_, at) => html`<li>${t(`paper-rule-${at + 1}`)}</li>`);
  // At this size the holes' names would be too small to read, and no rule needs them.
  const figure = (name: FigureName) =>
    html`<figure>
      ${imageTag(image(`${name}-lines`, { isLettered: false }), t(`paper-${name}-alt`))}
      <figcaption>${t(`paper-${name}`)}</figcaption>
    </figure>`;
  return sheet(
    t,
    ['board-sheet', 'counters-sheet', 'lesson'],
    html`<h2>${t('rules-title')}</h2>
      <p class="aim">${t('paper-aim')}</p>
      <div class="columns">
        <div>
          <ol>
            ${rules}
          </ol>
        </div>
        <div>${key(t)} ${(['route', 'wake', 'capture', 'blocked'] as const).map(figure)}</div>
      </div>
      <div class="addendum">
        <p>${prose(t('paper-readings'))}</p>
        <p>${prose(t('dice-ordinary'))}</p>
      </div>
      <p class="colophon">${t('sheet-source')}</p>`,
  );
}

export function boardSheetBody(material: Material): Html {
  const { t } = material;
  const die = drawing(material, 'paper-die', t('paper-die-alt'));
  return sheet(
    t,
    ['counters-sheet', 'rules-sheet', 'lesson'],
    html`<div class="boat">${drawing(material, 'paper-board', t('paper-board-alt'))}</div>
      <div class="setup">
        <h2>Daldøsa</h2>
        <p>${prose(t('paper-setup'))}</p>
        <p>${prose(t('paper-arrows'))}</p>
        <p>${prose(t('dice-ordinary'))}</p>
      </div>
      <div class="dice">
        <p>${prose(t('dice-paper'))}</p>
        <div class="patterns">${die}${die}</div>
      </div>`,
  );
}

export function countersSheetBody({ t, publish }: Material): Html {
  const strips = (['black', 'white'] as const).map((colour) =>
    imageTag(publish(`counters-${colour}`, stripFile(colour)), t(`counters-${colour}-alt`)),
  );
  const games = Array.from(
    { length: GAMES_PER_SHEET },
    () => html`<div class="game">${strips}</div>`,
  );
  const counts = {
    each: COUNTERS_PER_PLAYER,
    games: GAMES_PER_SHEET,
    all: 2 * COUNTERS_PER_PLAYER * GAMES_PER_SHEET,
  };
  return sheet(
    t,
    ['board-sheet', 'rules-sheet', 'lesson'],
    html`<header>
        <h2>${t('counters-heading')}</h2>
        ${key(t)}
      </header>
      <p>${t('counters-count', counts)}</p>
      <p>${prose(t('counters-making'))}</p>
      ${games}`,
  );
}
