// The history page. Each fact cites its sources by their numbers in the list at the end.

import { html, type Html } from '../html.ts';
import { siteMessages, type Messages } from '../messages.ts';
import { exhibit } from './exhibits.ts';
import { chapters, figure, prose, type Material } from './parts.ts';
import { timelineList } from './pictures/timeline.ts';
import { sheetLink } from './sheets.ts';

export function historyBody(material: Material): Html {
  const { language, t } = material;
  const cite = (number: number) =>
    html`<a href="#source-${number}" aria-label="${t('source-number', { number })}">${number}</a>`;
  const cites = (numbers: number[]) => html`<sup>${numbers.map(cite)}</sup>`;
  const fact = (name: string, ...numbers: number[]) =>
    html`${prose(t(`fact-${name}`))}${numbers.length > 0 && cites(numbers)} `;
  const paragraph = (...facts: Html[]) => html`<p>${facts}</p>`;

  const sections = {
    jaeren: [paragraph(fact('farms', 1, 2), fact('age', 1)), paragraph(fact('revival', 2))],
    set: [
      paragraph(fact('boat', 1, 2)),
      figure(material, 'set'),
      paragraph(fact('pegs', 1)),
      exhibit(material, 'pegs'),
      paragraph(fact('dice', 1, 3)),
      exhibit(material, 'dice'),
    ],
    denmark: [paragraph(fact('denmark', 1, 4, 5)), paragraph(fact('novel', 5))],
    name: [paragraph(fact('name', 1, 2)), paragraph(fact('words'))],
    kin: [paragraph(fact('sahkku', 1, 3), fact('tab', 6)), paragraph(fact('manuscript', 1, 4))],
    timeline: [exhibit(material, 'timeline', timelineList(t, cites))],
    reuse: [
      html`<p>${t('reuse-text')}</p>`,
      html`<p class="handouts">
        ${sheetLink(t, 'lesson')}
        <a class="button quiet" href="editors.html">${siteMessages(language)('editors-title')}</a>
      </p>`,
    ],
    sources: [
      html`<ol class="sources">
        ${sources(t).map((source, at) => html`<li id="source-${at + 1}">${source}</li>`)}
      </ol>`,
      html`<p class="small">${t('sources-text')} ${prose(t('sources-rules'))}</p>`,
      html`<p class="small">${t('translations')}</p>`,
    ],
  };
  return html`${exhibit(material, 'map')} ${chapters(t, sections)}`;
}

function sources(t: Messages): Html[] {
  const link = (address: string) =>
    html`<a class="site" href="https://${encodeURI(address)}">${address}</a>`;
  const title = (language: string, text: string) =>
    html`<q><span lang="${language}">${text}</span></q>`;
  const studies = (issue: string) => html`<cite lang="en">Board Game Studies</cite> ${issue}`;
  const stickDice = title('en', 'On some unusual types of stick dice');
  const riddle = title('da', 'Daldøs – et gådefuldt gammelt brætspil');
  const northPole = title('en', 'An Arab Game in the North Pole?');
  return [
    html`${link('en.wikipedia.org/wiki/Daldøs')}. ${t('source-wikipedia')}`,
    html`${link('jokoenea.eus/jokoak/daldosa')}. ${t('source-jokoenea')}`,
    html`Peter Michaelsen, ${stickDice}, ${studies('6 (2003)')}.`,
    html`Peter Michaelsen, ${t('source-michaelsen')}, ${studies('4 (2001)')}.
    ${prose(t('source-abstract'))}`,
    html`Peter Michaelsen, ${riddle}, Thisted Museum.`,
    html`Thierry Depaulis, ${northPole}, ${studies('4 (2001)')}.`,
  ];
}
