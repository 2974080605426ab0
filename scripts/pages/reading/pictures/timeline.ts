// The timeline: a list on the page, which fits any width, and a picture to download.

import { html, svg, type Html } from '../../html.ts';
import type { Messages } from '../../messages.ts';
import { prose } from '../parts.ts';
import { colours, heightOf, MARGIN, text, WIDTH, type Plate } from './plate.ts';

/** Each with the numbers of its sources. A doubtful one has a hollow dot and a dotted line. */
const events = [
  { name: 'manuscript', sources: [1, 4], isDoubtful: true },
  { name: 'traces', sources: [1] },
  { name: 'novel', sources: [5] },
  { name: 'written', sources: [1, 4, 5] },
  { name: 'war', sources: [2] },
  { name: 'revival', sources: [2] },
];

export function timelineList(t: Messages, cite: (sources: number[]) => Html): Html {
  return html`<ol class="timeline">
    ${events.map(
      ({ name, sources, isDoubtful }) =>
        html`<li class="${isDoubtful ? 'doubtful' : 'known'}">
          <b>${t(`when-${name}`)}</b>
          <p>${prose(t(`event-${name}`))}${cite(sources)}</p>
        </li>`,
    )}
  </ol>`;
}

export function timelinePlate(t: Messages): Plate {
  const [axis, left] = [MARGIN + 8, MARGIN + 30];
  const lettering = { size: 15, width: WIDTH - MARGIN - left };
  const told = (name: string) => t(`event-${name}`).replaceAll('*', '');
  let y = 82;
  const entries = events.map(({ name, isDoubtful }, at) => {
    const top = y;
    y += 38 + Math.round(heightOf(told(name), lettering));
    const dotted = isDoubtful && svg` stroke-dasharray="0 6"`;
    const onward = at < events.length - 1 && svg`<path d="M${axis} ${top}V${y - 6}"${dotted}/>`;
    return svg`<g stroke="${colours.gold}" stroke-width="2">${onward}
      <circle cx="${axis}" cy="${top - 6}" r="6" fill="${isDoubtful ? colours.sea : colours.gold}"/></g>
      ${text(t(`when-${name}`), [left, top], { size: 18, font: 'serif', colour: colours.gold })}
      ${text(told(name), [left, top + 22], lettering)}`;
  });
  return {
    title: t('timeline-title'),
    alt: events.map(({ name }) => `${t(`when-${name}`)}. ${told(name)}`).join(' '),
    height: y - 12,
    drawing: svg`${entries}`,
    notes: [t('timeline-note')],
  };
}
