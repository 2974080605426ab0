// The analysis board's list of plays.

import type { AnalysisView } from '#bindings/board.js';
import type { RankedPlay } from '#bindings/coach.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { button } from '../../ui/buttons.ts';
import type { Context } from '../../ui/context.ts';
import { points } from '../coach/numbers.ts';
import { whyText } from '../coach/why.ts';
import { ask, type Question, questionOf, show } from './ranking.ts';
import { rolloutControls, rolloutText } from './rollout.ts';

export function plays(context: Context, view: AnalysisView): TemplateResult | undefined {
  const { say } = context;
  const question = questionOf(context, view);
  if (view.tool !== 'play' || view.fault) return undefined;
  if (question?.hasFailed) return button('retry', say('retry'), () => ask(context, view.position));
  if (view.isLostThrow)
    return button(
      'pass',
      say('studio-pass'),
      () => context.send({ analysis: { step: '-' } }),
      true,
    );
  const ranked = question?.ranking?.plays ?? [];
  if (!question || ranked.length === 0) return undefined;
  return html`${rolloutControls(context, question)}
    <ol aria-label=${say('studio-plays')}>
      ${ranked.map((play, index) => row(context, question, play, index))}
    </ol>`;
}

function row(context: Context, question: Question, play: RankedPlay, index: number) {
  const { messages, say } = context;
  const isShown = index === question.shown;
  const chance = play.chance.toLocaleString(messages.locales, {
    style: 'percent',
    minimumFractionDigits: 1,
  });
  const step = () => context.send({ analysis: { step: play.moves.join(' ') } });
  return html`<li class=${isShown ? 'shown' : ''}>
    <button
      type="button"
      data-action="point"
      aria-pressed=${isShown}
      @click=${() => show(context, question, index)}
    >
      <b>${play.moves.map((move) => html`<span>${move}</span> `)}</b> <span>${chance}</span>
      <small>${reason(context, question, play)}</small>
      <small class="rolled">${rolloutText(context, question, index)}</small>
    </button>
    ${isShown ? button('step', say('studio-step'), step, true) : nothing}
  </li>`;
}

function reason({ messages, say }: Context, { ranking }: Question, play: RankedPlay): string {
  const [top = play] = ranking?.plays ?? [];
  const own = whyText(messages, play.why);
  if (play === top) return own || say('studio-best-placed');
  if (play.isClose) return `${own} ${say('studio-close')}`;
  const worse = say('studio-worse', { points: points(messages, top.chance - play.chance) });
  const lacks = play.lacks && whyText(messages, play.lacks);
  return `${own} ${worse} ${lacks ? say('studio-lacks', { reason: lacks }) : say('studio-worse-placed')}`;
}
