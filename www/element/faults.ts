import type { Say } from '../locales/messages.ts';

/** What an `Error` carries as its cause, so that it can be shown in the player's language. */
export interface Fault {
  key: string;
  subject: string;
  line?: number | undefined;
  allowed?: string;
}

export function failure(message: string, fault: Fault): Error {
  return new Error(message, { cause: fault });
}

export function asError(thrown: unknown): Error {
  return thrown instanceof Error ? thrown : new Error(String(thrown));
}

export function faultOf(thrown: unknown): Fault | undefined {
  const { cause } = asError(thrown);
  return cause instanceof Object && 'key' in cause ? (cause as Fault) : undefined;
}

/** An error in the player's words. Needs the `faults` messages. */
export function explain(thrown: unknown, say: Say): string {
  const fault = faultOf(thrown);
  if (!fault) return say('fault-load');
  const cause = say(fault.key, { subject: fault.subject, allowed: fault.allowed ?? '' });
  return fault.line ? say('fault-line', { line: String(fault.line), cause }) : cause;
}
