import type { FriendView } from '#bindings/board.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { button, iconButton } from '../../ui/buttons.ts';
import type { Bar, Context } from '../../ui/context.ts';
import type { Status } from '../../ui/wording.ts';
import fieldsCss from '../fields.css';
import friendCss from './friend.css';
import { storageRisk } from './risk.ts';
import { nameField, sendButtons } from './sending.ts';

export const css = fieldsCss + friendCss;
export { exchange, prepare } from './exchange.ts';
export { invitationBar } from './invitation.ts';
export { disconnect, follow } from './rooms.ts';

/** Whose go it is, how far the last turn has come, and what to send. */
export function bar(context: Context, view: FriendView): Bar {
  const name = context.wording.player(view.side === 'a' ? 'b' : 'a').name;
  return {
    ...status(context, view, name),
    panel: html`${presence(context, view, name)}
      <div class="buttons">${buttons(context, view)}</div>`,
    warning: warning(context, view),
  };
}

function warning({ say }: Context, { isCarried, isSaved, state }: FriendView): string | undefined {
  if (isCarried) return say('friend-seat-dice');
  const isOver = state === 'won' || state === 'lost';
  return isSaved && !isOver && storageRisk() === 'frame' ? say('friend-risk-frame') : undefined;
}

function presence({ say }: Context, { hasGuest, presence }: FriendView, name: string) {
  if (!presence || (!hasGuest && presence !== 'offline')) return nothing;
  return html`<small class="presence ${presence}">${say(`friend-${presence}`, { name })}</small>`;
}

function status(context: Context, view: FriendView, name: string): Status {
  const { say, screen, wording } = context;
  const { delivery, hasGuest, hasStarted, isLive, side, state } = view;
  const usual = wording.status();
  const mustSend = delivery === 'unsent' && !isLive;
  if (screen.arriving !== undefined && !mustSend) return { lead: say('friend-watch'), text: '' };
  if (state === 'choose') return usual;
  if (state === 'won' || state === 'lost') {
    const lead = view.isWithdrawn ? say('friend-withdrawn') : usual.lead;
    if (view.offersRematch) return { lead, text: say('friend-rematch', { name }) };
    if (mustSend) return { lead, text: say('friend-send-end', { name }) };
    return { lead, text: view.isWithdrawn ? '' : usual.text };
  }
  if (!hasGuest) return invitationStatus(context, view);
  // After a double X the plate stays lit, and the next throw needs the friend's half of the dice.
  const turn = screen.board.side === side ? 'friend-your-throw' : 'friend-their-go';
  return {
    lead: say(hasStarted ? turn : 'friend-answering', { name }),
    text: say(`friend-${deliveryWord(view)}`, { name }),
  };
}

function deliveryWord({ delivery, isLive, presence }: FriendView) {
  if (delivery === 'received') return isLive ? 'received' : 'received-offline';
  if (isLive) return presence === 'here' ? 'posted' : 'posted-away';
  return delivery === 'unsent' ? 'unsent' : 'sent';
}

function invitationStatus({ say }: Context, view: FriendView): Status {
  const { delivery, isLive, isRematch, presence } = view;
  if (isRematch && (isLive || delivery !== 'unsent'))
    return { lead: say('friend-offered'), text: say('friend-offered-text') };
  const startsByItself = presence !== undefined && presence !== 'offline' && !isRematch;
  if (delivery === 'unsent') {
    const text = say(startsByItself ? 'friend-invite-live' : 'friend-invite-text');
    return { lead: say('friend-invite'), text };
  }
  const text = say(startsByItself ? 'friend-invited-live' : 'friend-invited-text');
  return { lead: say('friend-invited'), text };
}

function buttons(context: Context, view: FriendView): TemplateResult {
  const { say, screen, send } = context;
  const { arriving, board } = screen;
  const more = iconButton('qr', say('friend-more'), () => send({ friend: 'showLink' }));
  // A live turn is received well before its peg lands, so a button would only flicker.
  const hasLink = view.link !== undefined && !(view.isLive && arriving !== undefined);
  const isDue = view.delivery === 'unsent' && !view.isLive;
  if ((board.winner || view.isWithdrawn) && arriving === undefined) {
    const rematch = button('rematch', say('rematch'), () => send({ friend: 'rematch' }), !isDue);
    const review = button('review', say('review'), () => send({ open: 'review' }));
    const another = button('new', say('friend-new'), () => send({ menu: { open: 'newGame' } }));
    return html`${hasLink ? sendButtons(context, view, 'one') : nothing}
    ${view.isWithdrawn ? another : [rematch, review]}`;
  }
  const isNameless = !board.players[view.side === 'a' ? 0 : 1]?.name;
  const asksName = view.side === 'b' && !view.hasStarted && isDue;
  if (hasLink)
    return html`${asksName ? nameField(context, view) : nothing}
    ${sendButtons(context, view, asksName ? 'one' : 'both')} ${more}`;
  const name = button('name', say('friend-name'), () => send({ friend: 'showLink' }));
  return html`${isNameless ? name : html`<span></span>`}${more}`;
}
