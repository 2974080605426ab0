import type { Reason } from '#bindings/coach.js';
import type { Messages } from '../../locales/messages.ts';

/** The first `most` of the engine's reasons for a play, as sentences; none if it has no simple one. */
export function reasonsText({ say }: Messages, reasons: Reason[], most: number): string {
  return reasons
    .slice(0, most)
    .flatMap((reason) => {
      if (reason.kind === 'bestPlaced') return [];
      if (reason.kind === 'escapes')
        return say('reason-escapes', { before: reason.throws + reason.left, left: reason.left });
      const { kind, ...numbers } = reason;
      return say(`reason-${kind}`, numbers);
    })
    .join(' ');
}

/** A chance as a whole percentage. Only a certain result reads as 0 or 100. */
export function percent({ locales }: Messages, chance: number): string {
  const shown = chance > 0 && chance < 1 ? Math.min(0.99, Math.max(0.01, chance)) : chance;
  return shown.toLocaleString(locales, { style: 'percent' });
}

/** A change of chance in percentage points. */
export function points(
  { locales }: Messages,
  change: number,
  signDisplay: 'never' | 'exceptZero' = 'never',
): string {
  return (change * 100).toLocaleString(locales, {
    minimumFractionDigits: 1,
    maximumFractionDigits: 1,
    signDisplay,
  });
}
