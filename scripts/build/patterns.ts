// Turns a Fluent file into the patterns that www/locales/pattern.ts fills in.

import { FluentResource } from '@fluent/bundle';
import type { Pattern, Placeable } from '../../www/locales/pattern.ts';

type Parsed = NonNullable<FluentResource['body'][number]['value']>;

function patternOf(parsed: Parsed, id: string): Pattern {
  if (typeof parsed === 'string') return parsed;
  return parsed.map((piece): string | Placeable => {
    if (typeof piece === 'string') return piece;
    if (piece.type === 'str') return piece.value;
    if (piece.type === 'var') return [piece.name];
    if (piece.type !== 'select' || piece.selector.type !== 'var')
      throw new Error(`The message ${id} may only have variables, and selectors on them.`);
    const variants = piece.variants.map(
      ({ key, value }) => [String(key.value), patternOf(value, id)] as const,
    );
    return [piece.selector.name, Object.fromEntries(variants), variants[piece.star]?.[0] ?? ''];
  });
}

export function patternsIn(source: string): Record<string, Pattern> {
  const { body } = new FluentResource(source);
  return Object.fromEntries(body.map(({ id, value }) => [id, patternOf(value ?? '', id)]));
}
