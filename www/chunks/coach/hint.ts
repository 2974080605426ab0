import type { Hint } from '#bindings/coach.js';
import type { Bar, Context } from '../../ui/context.ts';
import { percent, reasonsText } from './reasons.ts';

const answers = new WeakMap<Context, Hint & { ticket: number }>();

/** Finds the best play. The session gets its moves, and the rest stays here for the words. */
export async function ask(
  context: Context,
  { ticket, position }: { ticket: number; position: string },
): Promise<string[]> {
  const hint = await context.engine.hint(position);
  answers.set(context, { ...hint, ticket });
  return hint.moves;
}

export function bar(context: Context, ticket: number | undefined): Bar | undefined {
  const { messages, say, wording } = context;
  const hint = answers.get(context);
  if (ticket === undefined) return undefined;
  if (hint?.ticket !== ticket) return { lead: wording.status().lead, text: say('hint-thinking') };
  return {
    lead: say('hint-lead', { moves: hint.moves.join(', ') }),
    text: `${reasonsText(messages, hint.reasons, 1)} ${say('hint-chance', { chance: percent(messages, hint.chance) })}`,
    note: wording.press(),
  };
}
