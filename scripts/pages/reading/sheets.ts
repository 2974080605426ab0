// Two pages that each print on one A4 sheet: the rules, and a board to play on with coins.

import { html, type Html } from '../html.ts';
import type { Messages } from '../messages.ts';
import type { FigureName } from './figures.ts';
import { drawing, numberedRules, prose, type Material } from './parts.ts';

type SheetName = 'rules-sheet' | 'board-sheet';

export const sheetLink = (t: Messages, name: SheetName): Html =>
  html`<a class="button quiet" href="${name}.html">${t(`${name}-title`)}</a>`;

function sheet(t: Messages, companion: SheetName, content: Html): Html {
  return html`<p class="handouts">
      <button class="button print" type="button">${t('print')}</button>
      ${sheetLink(t, companion)}
    </p>
    <div class="desk"><article class="sheet">${content}</article></div>`;
}

export function rulesSheetBody(material: Material): Html {
  const { t } = material;
  const figure = (name: FigureName) =>
    html`<figure>
      ${drawing(material, `${name}-lines`, t(`figure-${name}-alt`))}
      <figcaption>${t(`figure-${name}-caption`)}</figcaption>
    </figure>`;
  return sheet(
    t,
    'board-sheet',
    html`<h2>${t('rules-title')}</h2>
      <p class="aim">${t('rules-lead')} ${t('sheet-ends')}</p>
      <div class="columns">
        <div>${numberedRules(t, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11)}</div>
        <div>${(['route', 'wake', 'capture', 'blocked'] as const).map(figure)}</div>
      </div>
      <div class="addendum">
        <h3>${t('tag-reading')}</h3>
        <p>${t('reading-start')} ${t('sheet-friend')} ${t('reading-both')}</p>
      </div>
      <div class="addendum">
        <p>${prose(t('coins-waking'))} ${prose(t('dice-ordinary'))}</p>
      </div>
      <p class="colophon">${t('sheet-source')}</p>`,
  );
}

export function boardSheetBody(material: Material): Html {
  const { t } = material;
  const die = drawing(material, 'paper-die', t('paper-die-alt'));
  return sheet(
    t,
    'rules-sheet',
    html`<div class="boat">${drawing(material, 'paper-board', t('paper-board-alt'))}</div>
      <div class="coins">
        <h2>Daldøsa</h2>
        <p>${prose(t('coins-setup'))}</p>
        <p>${prose(t('coins-waking'))}</p>
        <p>${prose(t('coins-route'))}</p>
      </div>
      <div class="dice">
        <p>${prose(t('dice-ordinary'))}</p>
        <p>${prose(t('dice-paper'))}</p>
        <div class="patterns">${die}${die}</div>
      </div>`,
  );
}
