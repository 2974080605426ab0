import type { PuzzleView } from '#bindings/board.js';
import type { TemplateResult } from 'lit/html.js';
import type { Messages } from '../../locales/messages.ts';
import { addressOf } from '../../platform/site.ts';
import { button } from '../../ui/buttons.ts';
import type { Context } from '../../ui/context.ts';
import { windowOf } from '../../ui/page.ts';

const DAY = 24 * 60 * 60 * 1000;
/** In place of a number of tries: the solution was shown first. */
const SHOWN = 9;

/** The puzzle whose result each element has copied. */
const copied = new WeakMap<Element, number>();

/** `day` counts the player's own dates from 1970, so no time zone may shift it again. */
export const dateOf = ({ locales }: Messages, day: number): string =>
  new Date(day * DAY).toLocaleDateString(locales, { dateStyle: 'long', timeZone: 'UTC' });

export const streakText = ({ say }: Messages, { streak }: PuzzleView): string =>
  streak > 1 ? say('puzzle-streak', { count: streak }) : '';

export function shareButton(context: Context, view: PuzzleView): TemplateResult {
  const label = context.say(
    copied.get(context.frame) === view.index ? 'puzzle-copied' : 'puzzle-share',
  );
  return button('share-result', label, () => void share(context, view));
}

/** It gives nothing of the solution away. */
function resultText(messages: Messages, view: PuzzleView): string {
  const { say } = messages;
  const { day, index, solvedBy: count } = view;
  const title = day
    ? say('shared-daily', { date: dateOf(messages, day) })
    : say('shared-puzzle', { number: index + 1 });
  const result = count === SHOWN ? say('shared-shown') : say('shared-tries', { count });
  const told = `${title} ${result} ${streakText(messages, view)}`.trim();
  return `${told}\n${addressOf(`puzzle=${index + 1}`, messages.language)}`;
}

/** Hands the result to the phone's share sheet, or copies it. */
async function share(context: Context, view: PuzzleView): Promise<void> {
  const text = resultText(context.messages, view);
  const { navigator } = windowOf(context.frame);
  try {
    if (!('share' in navigator)) throw new Error('there is no share sheet');
    await navigator.share({ text });
  } catch (why) {
    if ((why as Error).name === 'AbortError') return;
    try {
      await navigator.clipboard.writeText(text);
      copied.set(context.frame, view.index);
      context.send('refresh');
    } catch {
      prompt(context.say('puzzle-share'), text.replace('\n', ' '));
    }
  }
}
