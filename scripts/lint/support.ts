// What MDN's compatibility data says of a feature in the floor's browsers.

import { createRequire } from 'node:module';
import type { CompatData, Identifier } from '@mdn/browser-compat-data/types';
import { floor } from '../build/targets.ts';

const data = createRequire(import.meta.url)('@mdn/browser-compat-data') as CompatData;

/** An id is a path in the data, such as `api.AbortSignal.any_static`. */
export const featureAt = (id: string): Identifier | undefined =>
  id
    .split('.')
    .reduce<Identifier | undefined>((parent, key) => parent?.[key], data as unknown as Identifier);

export const isKnown = (id: string): boolean => featureAt(id)?.__compat !== undefined;

/** Versions as numbers that sort: "20" is "20.0", and "16.10" follows "16.4". */
function rank(version: string): number {
  const [major = NaN, minor = 0] = version.replace('≤', '').split('.').map(Number);
  return major * 100 + minor;
}

/** The floor's browsers that lack a feature. `hasPrefix` says which vendors' forms are shipped too. */
export function browsersWithout(
  id: string,
  hasPrefix: (prefix: string) => boolean = () => false,
): string[] {
  const support = featureAt(id)?.__compat?.support;
  if (!support) throw new Error(`MDN's data has no ${id}`);
  const has = ({ mdn, version }: (typeof floor)[number]) => {
    const isReached = (release?: string | false) => !!release && rank(release) <= rank(version);
    return [support[mdn] ?? []]
      .flat()
      .filter(({ flags, alternative_name }) => !flags && !alternative_name)
      .filter(({ prefix }) => !prefix || hasPrefix(prefix))
      .some((it) => isReached(it.version_added) && !isReached(it.version_removed));
  };
  return floor.filter((it) => !has(it)).map(({ name, version }) => `${name} ${version}`);
}
