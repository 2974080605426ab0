// What a review has to tell its player, in a sentence each.

import type { Debrief, Habit } from '#bindings/coach.js';
import type { Side } from '#bindings/board.js';
import type { Context } from '../../ui/context.ts';

/** Whom a review is about: the nearer player, unless that is the computer. */
export function subjectOf({ screen, wording }: Context): Side {
  const { near } = screen.board;
  if (wording.player(near).who !== 'computer') return near;
  return near === 'a' ? 'b' : 'a';
}

const wordsFor = ({ say }: Context, { principle, times }: Habit) => ({
  times: say('review-times', { count: times }),
  deed: say('review-deed', { principle }),
});

export function praise(context: Context, debrief: Debrief): string {
  const { strength } = debrief[subjectOf(context)];
  return strength ? context.say('review-strength', wordsFor(context, strength)) : '';
}

export function costliestHabit(context: Context, debrief: Debrief): string {
  const { say } = context;
  const side = subjectOf(context);
  const { habits, worst } = debrief[side];
  const [habit] = habits;
  if (habit) return say('review-habit', wordsFor(context, habit));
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
