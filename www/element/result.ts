import type { ResultView } from '#bindings/board.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { button, iconButton } from '../ui/buttons.ts';
import type { Context } from '../ui/context.ts';

/** Who won, and what to do next. A player who comes back to it is only invited to play. */
export function resultCard(
  { say, send, wording }: Context,
  result: ResultView,
  welcomes: boolean,
): TemplateResult {
  const { helped, nextLevel: level, winner } = result;
  const welcome = { lead: say('welcome'), text: say('welcome-text') };
  const { lead, text } = welcomes ? welcome : wording.result(winner);
  const next = level && say('next-level', { level, name: say(`level-${level}`) });
  return html`<section class="finish ${winner}" aria-labelledby="result">
    <h2 id="result" tabindex="-1">${lead}</h2>
    <p>${text} ${helped && !welcomes ? say('helped') : nothing}</p>
    <div class="buttons">
      ${next ? button('next-level', next, () => send({ play: 'nextLevel' }), true) : nothing}
      ${button('rematch', say('rematch'), () => send({ play: 'rematch' }), !next)}
      ${welcomes ? button('daily', say('daily'), () => send({ open: 'daily' })) : nothing}
      ${button('review', say('review'), () => send({ open: 'review' }))}
    </div>
    ${iconButton('close', say('close'), () => send({ play: 'closeResult' }))}
  </section>`;
}
