// Web storage as the session sees it. Nothing here throws, whether storage is blocked or full.

import type { Shelves } from '#bindings/board.js';

/** The version of the envelope around every entry. */
const VERSION = 1;

const prefix = (shelf: string): string => `daldosa:${encodeURIComponent(shelf)}:`;
const area = (ofTab: boolean): Storage => (ofTab ? sessionStorage : localStorage);

function attempt<Value>(task: () => Value): Value | undefined {
  try {
    return task();
  } catch {
    return undefined;
  }
}

/** An entry's fields; or, for one that cannot be read, whether a newer version wrote it. */
function entry(shelf: string, key: string): Record<string, unknown> | boolean {
  const text = shelves.text(shelf, key, false);
  if (text === undefined) return {};
  const fields = attempt(() => JSON.parse(text) as Record<string, unknown> | null);
  return fields?.['version'] === VERSION ? fields : Number(fields?.['version']) > VERSION;
}

export const shelves: Shelves = {
  text: (shelf, key, ofTab) => attempt(() => area(ofTab).getItem(prefix(shelf) + key) ?? undefined),

  put: (shelf, key, ofTab, text) =>
    attempt(() => {
      if (text === undefined) area(ofTab).removeItem(prefix(shelf) + key);
      else area(ofTab).setItem(prefix(shelf) + key, text);
      return true;
    }) ?? false,

  keys: (shelf) =>
    (attempt(() => Object.keys(localStorage)) ?? []).flatMap((key) =>
      key.startsWith(prefix(shelf)) ? [key.slice(prefix(shelf).length)] : [],
    ),

  read(shelf, key, field) {
    const fields = entry(shelf, key);
    if (typeof fields === 'boolean') return fields;
    const value = fields[field];
    return typeof value === 'string' ? value : JSON.stringify(value);
  },

  write(shelf, key, changes) {
    const fields = entry(shelf, key);
    return (
      typeof fields === 'object' &&
      shelves.put(shelf, key, false, JSON.stringify({ version: VERSION, ...fields, ...changes }))
    );
  },
};

/** Asks the browser not to clear what is stored. Firefox would put that to the player, so not there. */
export function persist(): void {
  if (!navigator.userAgent.includes('Firefox'))
    attempt(() => navigator.storage.persist())?.catch(() => undefined);
}
