// What a review has to tell its player, in a sentence each.

import type { Debrief } from '#bindings/coach.js';
import type { Side } from '#bindings/board.js';
import type { Context } from '../../ui/context.ts';

/** Whom a review is about: the nearer player, unless that is the computer. */
export function subjectOf({ screen, wording }: Context): Side {
  const { near } = screen.board;
  if (wording.player(near).who !== 'computer') return near;
  return near === 'a' ? 'b' : 'a';
}

/** The values that a sentence about a habit needs. */
export const habitWords = (
  { say }: Context,
  { principle, times }: { principle: string; times: number },
) => ({
  times: say('review-times', { count: times }),
  deed: say('review-deed', { principle }),
});

export function praise(context: Context, debrief: Debrief): string {
  const { strength } = debrief[subjectOf(context)];
  return strength ? context.say('review-strength', habitWords(context, strength)) : '';
}

export function costliestHabit(context: Context, debrief: Debrief): string {
  const { say } = context;
  const side = subjectOf(context);
  const { habits, worst } = debrief[side];
  const [habit] = habits;
  if (habit) return say('review-habit', habitWords(context, habit));
  if (worst.length > 0) return say('review-no-habit');
  return say(debrief.report[side].choices > 0 ? 'review-faultless' : 'review-no-choice');
}

/** Reviews a finished game while its card is open. The sentence follows the element's language. */
export async function forTheCard(
  context: Context,
  record: string,
): Promise<(() => string) | undefined> {
  const isWanted = (): boolean => {
    const { mode } = context.screen;
    return mode.kind === 'play' && mode.view.result?.record === record;
  };
  await context.messages.need('coach');
  const debrief = await context.engine.review(record, isWanted);
  return debrief && (() => costliestHabit(context, debrief));
}
