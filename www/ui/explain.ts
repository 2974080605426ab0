import type { Failure } from '#bindings/board.js';
import type { Say } from '../locales/messages.ts';

/** A failure in the player's words, or in English if those have not come. */
export function explain({ key, subject, allowed, line, message }: Failure, say: Say): string {
  const cause = say(key, { subject, allowed });
  if (cause === key) return message;
  return line ? say('fault-line', { line: String(line), cause }) : cause;
}

export const messageOf = (thrown: unknown): string =>
  thrown instanceof Error ? thrown.message : String(thrown);
