// Getting a link to the friend. The bar and the menu's pages share these.

import type { FriendView } from '#bindings/board.js';
import { live } from 'lit/directives/live.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { addressOf } from '../../platform/site.ts';
import { button } from '../../ui/buttons.ts';
import type { Context } from '../../ui/context.ts';
import { windowOf } from '../../ui/page.ts';

/** The link that each element has copied last. */
const copied = new WeakMap<Element, string>();
/** A name as it is being typed, with the spaces that the game trims. */
const typed = new WeakMap<Element, string>();

/** Locks the move, and gives the link as it is now: another window may have played on. */
function release(context: Context): string | undefined {
  context.send({ friend: 'release' });
  const { mode } = context.screen;
  return mode.kind === 'friend' ? mode.view.link : undefined;
}

export const handOver = ({ send }: Context, link: string): void =>
  void send({ friend: { handedOver: link } });

async function copy(context: Context, link: string): Promise<void> {
  const { frame, send } = context;
  try {
    await windowOf(frame).navigator.clipboard.writeText(addressOf(link, context.messages.language));
    copied.set(frame, link);
    handOver(context, link);
  } catch {
    // Where the clipboard is refused, the page shows the link to copy by hand.
    if (frame.querySelector('dialog input[readonly]') === null) send({ friend: 'showLink' });
    frame.querySelector<HTMLInputElement>('dialog input[readonly]')?.select();
  }
}

/** `current` gives the link at the moment of the press. */
export function copyButton(
  context: Context,
  shown: string | undefined,
  current: () => string | undefined,
  primary: boolean,
): TemplateResult {
  const { frame, say } = context;
  const label = say(shown && copied.get(frame) === shown ? 'friend-copied' : 'friend-copy');
  const press = (): void => {
    const link = current();
    if (link) void copy(context, link);
  };
  return button('copy-link', label, press, primary);
}

/** The phone's share sheet where there is one, and Copy. */
export function sendButtons(context: Context, view: FriendView, many: 'one' | 'both') {
  const isDue = view.delivery === 'unsent' && !view.isLive;
  const copying = (primary: boolean) =>
    copyButton(context, view.link, () => release(context), primary);
  if (!('share' in navigator)) return copying(isDue);
  const share = (): void => {
    const link = release(context);
    if (!link) return;
    windowOf(context.frame)
      .navigator.share({ url: addressOf(link, context.messages.language) })
      .then(
        () => handOver(context, link),
        (why: unknown) => (why as Error).name !== 'AbortError' && void copy(context, link),
      );
  };
  return html`${button('send-link', context.say('friend-send'), share, isDue)}
  ${many === 'both' ? copying(false) : nothing}`;
}

export function nameField({ frame, say, screen, send }: Context, { side }: FriendView) {
  const name = screen.board.players[side === 'a' ? 0 : 1]?.name ?? '';
  const rename = ({ target }: Event): void => {
    typed.set(frame, (target as HTMLInputElement).value);
    send({ friend: { rename: (target as HTMLInputElement).value } });
  };
  return html`<input
    class="name"
    maxlength="24"
    autocomplete="off"
    aria-label=${say('friend-name')}
    placeholder=${say('friend-name')}
    .value=${live(typed.get(frame)?.trim() === name ? typed.get(frame) : name)}
    @input=${rename}
  />`;
}
