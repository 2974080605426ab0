import type { ResultView, Story } from '#bindings/board.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import takeawayPath from '../chunks/coach/takeaway.ts?chunk';
import { loadChunk } from '../platform/chunks.ts';
import { button, iconButton } from '../ui/buttons.ts';
import type { Context } from '../ui/context.ts';
import { emblem } from '../ui/emblems.ts';
import { type Box, place } from '../ui/place.ts';

/** The size that the card would like, in CSS pixels. */
const [WIDTH, HEIGHT] = [320, 220];

interface Takeaway {
  record: string;
  sentence?: (() => string) | undefined;
}

const takeaways = new WeakMap<Context, Takeaway>();

/** Who won and how, the running score, and one next step. */
export function resultCard(context: Context, result: ResultView): TemplateResult {
  const { say, send, wording } = context;
  const { helped, nextLevel: level, story, winner } = result;
  const { lead, text } = wording.result(winner);
  const rematch = button('rematch', say('rematch'), () => send({ play: 'rematch' }), !level);
  const nextLevel =
    level &&
    html`<button
      class="primary"
      data-action="next-level"
      @click=${() => send({ play: 'nextLevel' })}
    >
      ${emblem(level)}${say('next-level', { name: say(`level-${level}`) })}
    </button>`;
  return html`<div class="clearing" ${place(roomBeside(context, result.lastHole))}>
    <section class="finish result" aria-labelledby="result">
      <h2 id="result" tabindex="-1">${lead}</h2>
      <p>${storyText(context, story) ?? text} ${helped ? say('helped') : nothing}</p>
      ${score(context, result)}
      <div class="buttons">${nextLevel} ${rematch} ${reviewButton(context, result.record)}</div>
      ${iconButton('close', say('close'), () => send({ play: 'closeResult' }))}
    </section>
  </div>`;
}

/** It carries the review's main point, once the coach has found that. */
function reviewButton(context: Context, record: string | undefined): TemplateResult {
  const { say, send } = context;
  if (record && takeaways.get(context)?.record !== record) void askCoach(context, record);
  const sentence = record && takeaways.get(context)?.sentence?.();
  return html`<button
    class=${record ? 'coached' : ''}
    data-action="review"
    @click=${() => send({ open: 'review' })}
  >
    ${record ? html`<small>${sentence}</small>` : nothing} ${say('review')}
  </button>`;
}

async function askCoach(context: Context, record: string): Promise<void> {
  const takeaway: Takeaway = { record };
  takeaways.set(context, takeaway);
  try {
    const chunk = await loadChunk<typeof import('../chunks/coach/takeaway.ts')>(takeawayPath);
    takeaway.sentence = await chunk.forTheCard(context, record);
    context.send('refresh');
  } catch {
    // The card does without, and the review itself reports a failed download.
  }
}

function storyText({ say }: Context, story: Story): string | undefined {
  return story.kind === 'resigned' ? undefined : say(`story-${story.kind}`, story);
}

/** The nearer player first. */
function score({ say, screen, wording }: Context, { score: [a, b] }: ResultView) {
  if (a + b === 0) return nothing;
  const isA = screen.board.near === 'a';
  const [near, far] = [wording.player(isA ? 'a' : 'b'), wording.player(isA ? 'b' : 'a')];
  return html`<p class="tally">
    <bdi>${near.name}</bdi> <b>${isA ? a : b} – ${isA ? b : a}</b>
    <bdi>${far.level ? say(`level-${far.level}`) : far.name}</bdi>
  </p>`;
}

/** The part of the board on one side of the winning peg that best fits the card. */
function roomBeside({ canvas, screen }: Context, hole: string | undefined): Box {
  const { clientHeight: height, clientWidth: width } = canvas.element;
  const { board, places } = screen;
  const centre = places?.holes[board.holes.findIndex(({ name }) => name === hole)];
  if (!centre) return [0, 0, width, height];
  const [[x, y], reach] = [centre, Math.max(...places.cell)];
  const rooms: Box[] = [
    [0, 0, x - reach / 2, height],
    [x + reach / 2, 0, width - x - reach / 2, height],
    // A peg stands up from its hole.
    [0, 0, width, y - reach],
    [0, y + reach / 2, width, height - y - reach / 2],
  ];
  const fit = ([, , across, down]: Box): number => Math.min(across / WIDTH, down / HEIGHT);
  return rooms.reduce((best, room) => (fit(room) > fit(best) ? room : best));
}
