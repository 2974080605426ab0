// The principles in words, with no notation in them.

import type { Reply, Why } from '#bindings/coach.js';
import type { Messages } from '../../locales/messages.ts';
import type { Context } from '../../ui/context.ts';

/** What speaks for a play; nothing if no principle does. */
export function whyText({ say }: Messages, { count, isForced, principle, wins }: Why): string {
  if (wins) return say('why-wins');
  if (isForced) return say('why-forced');
  return principle ? say(`why-${principle}`, { count }) : '';
}

/** Why there was a better play, and how the enemy answers the one made. */
export function lackText(context: Context, lacks: Why, reply: Reply | undefined): string {
  const { messages, say } = context;
  const why = whyText(messages, lacks);
  const isTelling = reply && (!why || (reply.captures > 0 && lacks.principle === 'shelter'));
  const reason = why ? `${say('why-better')} ${why}` : say('why-unnamed');
  return isTelling ? `${reason} ${replyText(context, reply)}` : reason;
}

export function replyText({ say, wording }: Context, { captures, dice }: Reply): string {
  const [first = '', second = ''] = dice.map((pips) => (pips > 1 ? 'I'.repeat(pips) : wording.x));
  return say('why-reply', { count: captures, first, second });
}
