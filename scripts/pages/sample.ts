// The sample article on the page for editors.

import { html, type Html } from './html.ts';
import type { Messages } from './messages.ts';

export const figure = {
  position: 'aaaaaaaaaaaa/..B........../.bbbbbbbbbbb a 12',
  marks: 'm3',
  arrows: 'a1-m1 m1-m3',
};

/** Each throw, with the message that comments on it. */
const throws = {
  lost: 'a 24 -',
  wake: 'b 12 b1-m1 m1-m3',
  capture: 'a 12 a1-m1 m1xm3',
  double: 'b 11 b2-b1 b3-b2',
  revenge: 'b 34 b1xm3 m3-m7',
  chase: 'a 14 a2-a1 a1-m4',
  flee: 'b 23 m7-m10 m10-m12',
  follow: 'a 23 m4-m7 m7-m9',
  raid: 'b 24 m12xa12 a12xa8',
};

export function annotatedRecord(t: Messages): string {
  const lines = Object.entries(throws).map(([id, moves]) => `${moves} # ${t(`throw-${id}`)}\n`);
  return `Format: 1\nRules: daldosa\nEnding: all\nA: Åse\nB: Ola\n\n${lines.join('')}`;
}

export function sampleArticle(t: Messages, record: string): Html {
  const fallback = html`<p>${t('needs-scripts')} <a href="rules.html">${t('read-rules')}</a></p>`;
  return html`<article class="sample">
    <p class="tag">${t('sample')}</p>
    <h2>${t('sample-title')}</h2>
    <p>${t('sample-origin')}</p>
    <p>${t('sample-board')}</p>
    <figure>
      <daldosa-game
        mode="diagram"
        position="${figure.position}"
        marks="${figure.marks}"
        arrows="${figure.arrows}"
        route="a"
        alt="${t('sample-figure-alt')}"
        ><p>${t('sample-figure-alt')}</p></daldosa-game
      >
      <figcaption>${t('sample-figure')}</figcaption>
    </figure>
    <h3>${t('sample-replay-title')}</h3>
    <p>${t('sample-replay')}</p>
    <figure>
      <daldosa-game mode="replay" src="${record}">${fallback}</daldosa-game>
      <figcaption><a href="${record}">${t('sample-record')}</a></figcaption>
    </figure>
    <h3>${t('sample-game-title')}</h3>
    <p>${t('sample-game')}</p>
    <figure><daldosa-game opponent="1">${fallback}</daldosa-game></figure>
    <p class="small"><a href="history.html">${t('sample-sources')}</a></p>
  </article>`;
}
