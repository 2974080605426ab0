// Orders a module's functions for gzip, which finds a repeat more cheaply the nearer it is.

import { kindOf } from './wat.ts';

/** What a function has in common with an earlier one counts this much less at each step. */
const FADING = 0.95;
/** A pair of instructions counts less the more functions have it, by this power. */
const RARITY = 0.7;

interface Candidate {
  form: string;
  /** Each instruction with the next. */
  pairs: Set<string>;
  /** To the functions that have been placed. */
  likeness: number;
}

function candidate(form: string): Candidate {
  const lines = form.match(/(?<=\n *\().*/g) ?? [];
  const pairs = new Set(lines.map((_, at) => lines.slice(at, at + 2).join()));
  return { form, pairs, likeness: 0 };
}

/** Each next function is the one that has most in common with those just before it. */
export function ordered(forms: string[]): string[] {
  const isFunction = (form: string) => kindOf(form) === 'func';
  const left = new Set(forms.filter(isFunction).map(candidate));
  const holders = new Map<string, Candidate[]>();
  for (const it of left)
    for (const pair of it.pairs) holders.set(pair, [...(holders.get(pair) ?? []), it]);

  const placed = forms.filter((form) => !isFunction(form));
  const score = ({ likeness, pairs }: Candidate) => likeness / (pairs.size || 1);
  while (left.size > 0) {
    const next = [...left].reduce((best, it) => (score(it) > score(best) ? it : best));
    left.delete(next);
    placed.push(next.form);
    for (const it of left) it.likeness *= FADING;
    for (const pair of next.pairs) {
      const sharing = holders.get(pair) ?? [];
      for (const it of sharing) it.likeness += sharing.length ** -RARITY;
    }
  }
  return placed;
}
