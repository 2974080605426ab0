import { siteTop } from './top.ts';

/** Gives the element the relay that the host has named in relay.txt, if any. */
export async function useRelay(game: Element): Promise<void> {
  try {
    const response = await fetch(new URL('relay.txt', siteTop), { cache: 'no-cache' });
    const text = response.ok ? await response.text() : '';
    const [, address] = /^["'\s]*(wss?:\/\/[^\s"']+)/im.exec(text) ?? [];
    if (address) game.setAttribute('relay', address);
  } catch {
    // Without the file, turns travel as links.
  }
}
