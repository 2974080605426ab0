import type { FriendView } from '#bindings/board.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { button, iconButton } from '../../ui/buttons.ts';
import type { Bar, Context } from '../../ui/context.ts';
import type { Status } from '../../ui/wording.ts';
import fieldsCss from '../fields.css';
import friendCss from './friend.css';
import { presenceIn } from './rooms.ts';
import { nameField, sendButtons } from './sending.ts';

export const css = fieldsCss + friendCss;
export { exchange, prepare } from './exchange.ts';
export { disconnect, follow } from './rooms.ts';

/** Whose go it is, and what to send. */
export function bar(context: Context, view: FriendView): Bar {
  const presence = view.relay ? presenceIn(context, view.posts[0]?.room) : undefined;
  const isLive = view.hasGuest && presence !== undefined && presence !== 'offline';
  const name = context.wording.player(view.side === 'a' ? 'b' : 'a').name;
  const tells = presence && (view.hasGuest || presence === 'offline');
  return {
    ...status(context, view, name, isLive),
    panel: html`${
        tells
          ? html`<small class="presence ${presence}"
              >${context.say(`friend-${presence}`, { name })}</small
            >`
          : nothing
      }
      <div class="buttons">${buttons(context, view, isLive)}</div>`,
  };
}

function status(context: Context, view: FriendView, name: string, isLive: boolean): Status {
  const { say, screen, wording } = context;
  const { hasGuest, hasStarted, link, offersRematch, relay, state } = view;
  const usual = wording.status();
  if (screen.arriving !== undefined && state !== 'send')
    return { lead: say('friend-watch'), text: '' };
  if (state === 'choose') return usual;
  if (state === 'won' || state === 'lost') {
    if (offersRematch) return { lead: usual.lead, text: say('friend-rematch', { name }) };
    return link && !isLive ? { lead: usual.lead, text: say('friend-send-end', { name }) } : usual;
  }
  if (!hasGuest)
    return {
      lead: say('friend-invite'),
      text: say(relay ? 'friend-invite-live' : 'friend-invite-text'),
    };
  const lead = say(hasStarted ? 'friend-their-go' : 'friend-joined', { name });
  if (isLive) return { lead, text: say('friend-live') };
  return { lead, text: say(state === 'send' ? 'friend-send-text' : 'friend-wait-text', { name }) };
}

function buttons(context: Context, view: FriendView, isLive: boolean): TemplateResult {
  const { say, screen, send } = context;
  const more = iconButton('qr', say('friend-more'), () => send({ friend: 'showLink' }));
  const needsLink = view.link !== undefined && !isLive;
  if (screen.board.winner && screen.arriving === undefined) {
    return html`${needsLink ? sendButtons(context, view, 'one') : nothing}
    ${button('rematch', say('rematch'), () => send({ friend: 'rematch' }), !needsLink)}
    ${button('review', say('review'), () => send({ open: 'review' }))}`;
  }
  const asksName = view.side === 'b' && !view.hasStarted;
  const isNameless = !screen.board.players[view.side === 'a' ? 0 : 1]?.name;
  if (needsLink)
    return html`${asksName ? nameField(context, view) : nothing}
    ${sendButtons(context, view, asksName ? 'one' : 'both')} ${more}`;
  const name = button('name', say('friend-name'), () => send({ friend: 'showLink' }));
  return html`${isNameless ? name : html`<span></span>`}${more}`;
}
