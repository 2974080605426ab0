// Web storage as the session sees it. Nothing here throws, whether storage is blocked or full.

import type { Host } from '#bindings/board.js';

/** The version of the envelope around every entry. */
const VERSION = 1;

const prefix = (name: string): string => `daldosa:${encodeURIComponent(name)}:`;
const area = (ofTab: boolean): Storage => (ofTab ? sessionStorage : localStorage);

function attempt<Value>(task: () => Value): Value | undefined {
  try {
    return task();
  } catch {
    return undefined;
  }
}

/** An entry's fields; or, for one that cannot be read, whether a newer version wrote it. */
function entry(name: string, key: string): Record<string, unknown> | boolean {
  const text = storage.get(false, name, key);
  if (text === undefined) return {};
  const fields = attempt(() => JSON.parse(text) as Record<string, unknown> | null);
  return fields?.['version'] === VERSION ? fields : Number(fields?.['version']) > VERSION;
}

export const storage: Pick<Host, 'get' | 'set' | 'keys' | 'read' | 'write'> = {
  get: (ofTab, name, key) => attempt(() => area(ofTab).getItem(prefix(name) + key) ?? undefined),

  set: (ofTab, name, key, text) =>
    attempt(() => {
      if (text === undefined) area(ofTab).removeItem(prefix(name) + key);
      else area(ofTab).setItem(prefix(name) + key, text);
      return true;
    }) ?? false,

  keys: (name) =>
    (attempt(() => Object.keys(localStorage)) ?? []).flatMap((key) =>
      key.startsWith(prefix(name)) ? [key.slice(prefix(name).length)] : [],
    ),

  read(name, key, field) {
    const fields = entry(name, key);
    if (typeof fields === 'boolean') return fields;
    const value = fields[field];
    return typeof value === 'string' ? value : JSON.stringify(value);
  },

  write(name, key, changes) {
    const fields = entry(name, key);
    if (typeof fields === 'boolean') return false;
    const changed = { version: VERSION, ...fields, ...Object.fromEntries(changes) };
    return storage.set(false, name, key, JSON.stringify(changed));
  },
};

/** Asks the browser not to clear what is stored. Firefox would prompt the player, so not there. */
export function persist(): void {
  if (!navigator.userAgent.includes('Firefox'))
    attempt(() => navigator.storage.persist())?.catch(() => undefined);
}
