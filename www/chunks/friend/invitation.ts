import type { InvitationView } from '#bindings/board.js';
import { html, nothing } from 'lit/html.js';
import { button } from '../../ui/buttons.ts';
import type { Bar, Context } from '../../ui/context.ts';
import { storageRisk } from './risk.ts';

/** Asks before an invitation or a seat is taken. */
export function invitationBar(context: Context, view: InvitationView): Bar {
  const { frame, say, screen, send } = context;
  const { boat, ending, near, players } = screen.board;
  const name = players[near === 'a' ? 1 : 0]?.name ?? '';
  const accept = (): void => {
    const own = frame.querySelector<HTMLInputElement>('.invitation input')?.value ?? '';
    send({ invitation: { accept: own } });
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    accept();
  };
  const decline = (primary: boolean) =>
    button('leave', say('friend-decline'), () => send('leave'), primary);
  const seat = html`<h2 id="offer" tabindex="-1">${say('friend-seat-title')}</h2>
    <p>${say('friend-seat-text')}</p>
    <p class="wrong">${say('friend-seat-dice')}</p>
    <div class="buttons">
      ${decline(true)} ${button('take-seat', say('friend-seat-take'), accept)}
    </div>`;
  const [risk, title] = [
    storageRisk(),
    say(name ? 'friend-invites' : 'friend-invited-you', { name }),
  ];
  const terms = [
    say(`friend-board-${boat}`),
    ending === 'short' ? say('friend-ending-short') : '',
    say(view.hasRelay ? 'friend-played-live' : 'friend-played-by-link'),
  ];
  const invitation = html`<h2 id="offer" tabindex="-1"><bdi>${title}</bdi></h2>
    <p>${terms.join(' ')}</p>
    <label class="field">
      ${say('friend-name')}<input maxlength="24" autocomplete="off" .value=${view.ownName} />
    </label>
    <div class="buttons">${button('join', say('friend-join'), accept, true)} ${decline(false)}</div>
    ${risk ? html`<small>${say(`friend-risk-${risk}`)}</small>` : nothing}`;
  return {
    lead: view.isSeat ? say('friend-seat-title') : title,
    text: '',
    card: html`<form class="finish invitation" aria-labelledby="offer" @submit=${submit}>
      ${view.isSeat ? seat : invitation}
    </form>`,
  };
}
