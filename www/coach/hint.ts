import type { Session } from '../element/session.ts';
import { percent, reasonsText } from './reasons.ts';

/** Shows the best play on the board, unless the game has moved on by the time it is found. */
export async function showHint(session: Session): Promise<void> {
  const {
    host: { messages },
    table,
    view: { canHint, position, revision },
  } = session;
  if (!canHint) return;
  const isCurrent = (): boolean => session.table === table && session.view.revision === revision;
  const advise = (advice: Session['advice']): void => {
    if (!isCurrent()) return;
    session.advice = advice;
    session.update(true);
  };

  advise(() => ({ lead: session.wording.status().lead, text: session.say('hint-thinking') }));
  try {
    const [{ chance, moves, reasons }] = await Promise.all([
      session.engine.hint(position),
      messages.need('coach'),
    ]);
    if (isCurrent()) table.hint(moves.join(' '));
    advise(() => ({
      lead: session.say('hint-lead', { moves: moves.join(', ') }),
      text: `${reasonsText(messages, reasons, 1)} ${session.say('hint-chance', { chance: percent(messages, chance) })}`,
    }));
  } catch (why) {
    advise(undefined);
    throw why;
  }
}
