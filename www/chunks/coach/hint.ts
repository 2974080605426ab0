import type { Advice, Why } from '#bindings/coach.js';
import type { Bar, Context } from '../../ui/context.ts';
import type { Status } from '../../ui/wording.ts';
import { whyText } from './why.ts';

const answers = new WeakMap<Context, Advice & { ticket: number }>();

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
  const { say, wording } = context;
  const hint = answers.get(context);
  if (ticket === undefined) return undefined;
  if (hint?.ticket !== ticket) return { lead: wording.status().lead, text: say('hint-thinking') };
  return {
    ...advice(context, hint.why),
    note: wording.press(),
    spoken: wording.arrows(),
  };
}

function advice({ messages, say }: Context, why: Why): Status {
  const { count, isForced, isSafe, principle, wins } = why;
  if (wins || isForced || !principle)
    return { lead: say('hint-arrows'), text: whyText(messages, why) || say('hint-unnamed') };
  const lead = say(`hint-${principle}`, { count });
  if (principle === 'aim' || principle === 'wait') return { lead, text: whyText(messages, why) };
  if (isSafe) return { lead, text: say('hint-safe') };
  return { lead, text: principle === 'shelter' ? whyText(messages, why) : '' };
}
