// The rules page. Its numbers are those of docs/rules.md.

import { readyFigures } from '../../../www/site/studio/ready-figures.ts';
import { html, type Html } from '../html.ts';
import { gameMessages } from '../messages.ts';
import { figures } from './figures.ts';
import { chapters, figure, numberedRules, prose, type Material } from './parts.ts';
import { sheetLink } from './sheets.ts';

const handouts = ['rules-sheet', 'board-sheet', 'lesson'] as const;

export function rulesBody(material: Material): Html {
  const { t } = material;
  const text = (id: string) => html`<p>${prose(t(id))}</p>`;
  const rules = (...numbers: [number, ...number[]]) => numberedRules(t, ...numbers);
  const note = (kind: 'reading' | 'option', ...names: string[]) =>
    html`<div class="note ${kind}" role="note">
      <p class="tag">${t(`tag-${kind}`)}</p>
      ${names.map((name) => text(`${kind}-${name}`))}
    </div>`;

  const { parts, route } = readyFigures(gameMessages(material.language, 'figure')('figure-parts'));
  const moving = (name: 'wake' | 'capture' | 'twice') =>
    figure(material, name, { loop: figures[name].arrows });

  const sections = {
    board: [rules(1), figure(material, 'start', { labels: parts.labels }), text('board-names')],
    route: [rules(2), figure(material, 'route', { loop: route.loop })],
    dice: [rules(3), note('reading', 'start')],
    waking: [
      rules(4, 5, 6),
      moving('wake'),
      html`<p class="on-screen">${t('pegs-on-screen')}</p>`,
      note('reading', 'double'),
    ],
    capture: [rules(7, 8), moving('capture'), note('reading', 'wake-capture')],
    friends: [rules(9), note('reading', 'friend'), figure(material, 'blocked')],
    moves: [rules(10), moving('twice'), note('reading', 'landings', 'both')],
    raid: [rules(11), figure(material, 'raid'), note('reading', 'raid')],
    end: [text('end-text'), note('reading', 'last', 'draws')],
    options: [
      text('options-text'),
      note('option', 'danish'),
      figure(material, 'danish'),
      note('option', 'short'),
    ],
    origin: [text('origin-text'), html`<p class="small">${t('translations')}</p>`],
  };
  return html`${text('rules-intro')}
    <p class="handouts">${handouts.map((name) => sheetLink(t, name))}</p>
    ${chapters(t, sections)}`;
}
