// A Fluent message as the build leaves it. Ours use only variables and selectors, for which
// Fluent's own runtime would add 2.5 KB to the first download.

/** A variable; or one that selects among variants, with the key of the default. */
export type Placeable = [name: string, variants?: Record<string, Pattern>, usual?: string];
export type Pattern = string | (string | Placeable)[];
export type Values = Record<string, string | number>;

const formats: Record<string, { numbers: Intl.NumberFormat; plurals: Intl.PluralRules }> = {};

/** Making these takes far longer than using them. */
const formatsOf = (locales: string[]) =>
  (formats[locales.join()] ??= {
    numbers: new Intl.NumberFormat(locales),
    plurals: new Intl.PluralRules(locales),
  });

export function format(pattern: Pattern, values: Values, locales: string[]): string {
  if (typeof pattern === 'string') return pattern;
  const filled = (piece: string | Placeable): string => {
    if (typeof piece === 'string') return piece;
    const [name, variants, usual = ''] = piece;
    const value = values[name] ?? '';
    const isNumber = typeof value === 'number';
    if (!variants) return isNumber ? formatsOf(locales).numbers.format(value) : value;
    const keys = [String(value), isNumber ? formatsOf(locales).plurals.select(value) : '', usual];
    const key = keys.find((it) => Object.hasOwn(variants, it)) ?? usual;
    return format(variants[key] ?? '', values, locales);
  };
  return pattern.map(filled).join('');
}
