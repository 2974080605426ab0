import type { Messages } from '../../locales/messages.ts';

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
