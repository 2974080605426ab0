import type { Failure } from '#bindings/board.js';
import type { Say } from '../locales/messages.ts';

/** A failure in the player's words, or in English if those have not come. */
export function explain({ key, subject, detail, line, message }: Failure, say: Say): string {
  // `detail` is a list of values, or the key of a cause within this one.
  const cause = say(key, { subject, allowed: say(detail, { subject, x: 'X' }) });
  if (cause === key) return message;
  return line ? say('fault-line', { line: String(line), cause }) : cause;
}

export const messageOf = (thrown: unknown): string =>
  thrown instanceof Error ? thrown.message : String(thrown);
