// The sample article on the page for editors, with one of each kind that the form makes.

import { elementTag } from '../../www/site/snippets.ts';
import { embeddingOf } from '../../www/site/studio/embedding.ts';
import { describe, type Kind, type Values } from '../../www/site/studio/kinds.ts';
import { readyFigures } from '../../www/site/studio/ready-figures.ts';
import type { Setup } from '../../www/site/studio/setup.ts';
import { NEW_WORK, toFragment } from '../../www/site/studio/work.ts';
import { linkOf } from './board.ts';
import { html, raw, type Html } from './html.ts';
import { gameMessages, type Messages } from './messages.ts';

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

/** What an editor would have put into each form. */
const samples = (t: Messages): Record<Kind, Values> => ({
  figure: {
    position: 'aaaaaaaaaaaa/..B........../.bbbbbbbbbbb a 12',
    loop: 'a1-m1 m1xm3',
    crop: '1-5',
  },
  lessons: {},
  annotated: { game: linkOf(annotatedRecord(t)) },
  exercise: {
    position: '..aaaaaaaaaa/.A..B.B....../...bbbbbbbbb a 23',
    answer: 'm2xm5 m5xm7',
    question: t('sample-question'),
    explanation: t('sample-explanation'),
  },
  game: { opponent: '1' },
  analysis: { position: '.A.aaa.a.Baa/.A..B...A..../.B.bbbbb.b.. a 13' },
  kiosk: {},
});

export function sampleArticle(t: Messages, setup: Setup, record: string): Html {
  const made = samples(t);
  const words = gameMessages(setup.language, 'figure');
  /** The page's script takes the element out of its template once the reader comes near. */
  const sample = (kind: Kind, caption?: Html | string, contents = made[kind]) => {
    const values = { lang: setup.language, ...describe(kind).defaults, ...contents };
    const embedding = embeddingOf(kind, values, '../', setup);
    const inForm = toFragment({ ...NEW_WORK, kind, forms: { [kind]: values } });
    return html`<figure>
      <div class="slot of-${kind} ${contents.crop ? 'cropped' : ''}">
        <template>${raw(elementTag(embedding))}</template>
        <noscript><p>${embedding.fallback.text}</p></noscript>
      </div>
      <figcaption>
        ${caption && html`<span>${caption}</span>`}
        <a class="to-form" href="${inForm}">${t('sample-open')}</a>
      </figcaption>
    </figure>`;
  };
  const section = (id: string, kind: Kind, caption?: Html) =>
    html`<h3>${t(`sample-${id}-title`)}</h3>
      <p>${t(`sample-${id}`)}</p>
      ${sample(kind, caption)}`;
  return html`<article class="sample">
    <p class="tag">${t('sample')}</p>
    <h2>${t('sample-title')}</h2>
    <p>${t('sample-origin')}</p>
    ${sample('figure', undefined, readyFigures(words('figure-parts')).parts)}
    <p>${t('sample-board')}</p>
    ${[
      sample('figure', t('sample-figure')),
      section('lessons', 'lessons'),
      section('replay', 'annotated', html`<a href="${record}">${t('sample-record')}</a>`),
      section('exercise', 'exercise'),
      section('game', 'game'),
      section('analysis', 'analysis'),
      section('kiosk', 'kiosk'),
    ]}
    <p class="small"><a href="history.html">${t('sample-sources')}</a></p>
  </article>`;
}
