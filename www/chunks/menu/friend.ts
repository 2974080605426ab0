// The pages of a game with a friend. Their words come with that game's own chunk.

import { generate } from 'lean-qr';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { addressOf } from '../../platform/site.ts';
import { button } from '../../ui/buttons.ts';
import type { Context, Dialog } from '../../ui/context.ts';
import { storageRisk } from '../friend/risk.ts';
import { copyButton, handOver, nameField, sendButtons } from '../friend/sending.ts';

/** The empty modules that a scanner needs round the code. */
const QUIET = 4;
/** A longer text would be too fine to scan from a screen. */
const MOST_LETTERS = 1200;

function shown(context: Context, link: string): TemplateResult {
  const { say } = context;
  const address = addressOf(link, context.messages.language);
  const field = html`<label class="field"
    >${say('friend-link')}<input readonly .value=${address} @copy=${() => handOver(context, link)}
  /></label>`;
  if (address.length > MOST_LETTERS) return field;
  const code = generate(address);
  let path = '';
  for (let y = 0; y < code.size; y++)
    for (let x = 0; x < code.size; x++) if (code.get(x, y)) path += `M${x} ${y}h1v1h-1z`;
  const span = code.size + 2 * QUIET;
  return html`<svg
      class="qr"
      viewBox="${-QUIET} ${-QUIET} ${span} ${span}"
      shape-rendering="crispEdges"
      role="img"
      aria-label=${say('friend-qr')}
    >
      <path d=${path} />
    </svg>
    ${field}`;
}

export function friendPage(context: Context): Dialog {
  const { say, screen, send } = context;
  const view = screen.mode.kind === 'friend' ? screen.mode.view : undefined;
  const risk = view?.isSaved && storageRisk();
  return {
    title: say('menu-invite'),
    body: html`${view && html`<label class="field">${say('friend-name')}${nameField(context, view)}</label>`}
      ${
        view?.link &&
        html`${shown(context, view.link)}
          <div class="buttons even">${sendButtons(context, view, 'both')}</div>`
      }
      ${view?.isSaved === false ? html`<p class="wrong">${say('friend-not-kept')}</p>` : nothing}
      ${risk ? html`<small>${say(`friend-risk-${risk}`)}</small>` : nothing}
      <div class="buttons even">
        ${button('open', say('friend-paste'), () => send({ menu: { open: 'open' } }))}
        ${button('carry', say('friend-carry'), () => send({ friend: 'showSeat' }))}
      </div>`,
  };
}

export function carryPage(context: Context): Dialog {
  const { mode } = context.screen;
  const link = mode.kind === 'friend' ? mode.view.seatLink : '';
  return {
    title: context.say('friend-carry'),
    body: html`<p>${context.say('friend-carry-text')}</p>
      ${shown(context, link)} ${copyButton(context, link, () => link, true)}`,
  };
}
