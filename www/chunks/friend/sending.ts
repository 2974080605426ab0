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

async function copy({ frame, send }: Context, link: string): Promise<void> {
  try {
    await windowOf(frame).navigator.clipboard.writeText(addressOf(link));
    copied.set(frame, link);
    send('refresh');
  } catch {
    // Where the clipboard is refused, the page shows the link to copy by hand.
    if (frame.querySelector('dialog input[readonly]') === null) send({ friend: 'showLink' });
    frame.querySelector<HTMLInputElement>('dialog input[readonly]')?.select();
  }
}

export function copyButton(context: Context, link: string, primary = false): TemplateResult {
  const { frame, say, send } = context;
  const label = say(copied.get(frame) === link ? 'friend-copied' : 'friend-copy');
  const press = (): void => {
    send({ friend: 'release' });
    void copy(context, link);
  };
  return button('copy-link', label, press, primary);
}

/** The phone's share sheet where there is one, and Copy. */
export function sendButtons(context: Context, view: FriendView, many: 'one' | 'both') {
  const { say, send } = context;
  const [link = '', isDue] = [view.link, view.state !== 'wait'];
  if (!('share' in navigator)) return copyButton(context, link, isDue);
  const share = (): void => {
    send({ friend: 'release' });
    windowOf(context.frame)
      .navigator.share({ url: addressOf(link) })
      .catch((why: unknown) => {
        if ((why as Error).name !== 'AbortError') void copy(context, link);
      });
  };
  return html`${button('send-link', say('friend-send'), share, isDue)}
  ${many === 'both' ? copyButton(context, link) : nothing}`;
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
