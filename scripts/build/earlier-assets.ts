// For a host that replaces the whole site at once: carries the assets of earlier builds over from
// the live site, since an open page or a cached daldosa.js still asks for them.

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { writeInto } from './assets.ts';

/** Published with the site. It gives the time at which each kept asset went out of use. */
const LEDGER = 'earlier-assets.json';
const ASSET = /assets\/[\w.-]+-[A-Z0-9]{8}\.\w+/g;
const DAY = 24 * 60 * 60 * 1000;

export interface Keeping {
  /** The new build. */
  folder: string;
  /** The address of the site that it replaces. */
  site: string;
  now?: number;
  days?: number;
  bytes?: number;
}

/** A file of the live site, or nothing if it has none. Throws if the site cannot tell. */
async function download(site: string, path: string, tries = 3): Promise<Buffer | undefined> {
  try {
    const address = `${site.replace(/\/$/, '')}/${path}`;
    const response = await fetch(address, { signal: AbortSignal.timeout(30_000) });
    const body = Buffer.from(await response.arrayBuffer());
    if (response.status === 404) return undefined;
    if (!response.ok) throw new Error(`${address} answered ${response.status}`);
    // Some hosts answer for a missing file with a page.
    return response.headers.get('content-type')?.startsWith('text/html') ? undefined : body;
  } catch (error) {
    if (tries === 1) throw error;
    return download(site, path, tries - 1);
  }
}

function readLedger(text = '{}'): [string, number][] {
  try {
    return Object.entries(JSON.parse(text) as Record<string, string>)
      .filter(([path]) => path.match(ASSET)?.[0] === path)
      .map(([path, time]) => [path, Date.parse(time)]);
  } catch {
    return [];
  }
}

/** Adds the assets that went out of use most recently, within both limits, and gives their paths. */
export async function keepEarlierAssets(keeping: Keeping): Promise<string[]> {
  const { folder, site, now = Date.now(), days = 7, bytes = 100_000_000 } = keeping;
  const retired = new Map(readLedger((await download(site, LEDGER))?.toString()));
  // The service worker names every asset of the live build.
  const worker = (await download(site, 'service-worker.js'))?.toString() ?? '';
  for (const path of worker.match(ASSET) ?? []) retired.set(path, now);

  const wanted = [...retired]
    .filter(([path, time]) => now - time < days * DAY && !existsSync(join(folder, path)))
    .sort(([, one], [, other]) => other - one);
  const kept: Record<string, string> = {};
  let room = bytes;
  try {
    for (const [path, time] of wanted) {
      const body = await download(site, path);
      if (!body) continue;
      room -= body.length;
      if (room < 0) break;
      writeInto(folder, path, body);
      kept[path] = new Date(time).toISOString();
    }
  } finally {
    writeInto(folder, LEDGER, `${JSON.stringify(kept, null, 2)}\n`);
  }
  return Object.keys(kept);
}
