// The elements that the page makes for its own use.

import type { DaldosaGame } from '../../element/api.ts';
import { studioOf, type Studio } from '../../chunks/analysis/api.ts';
import { messageOf } from '../../ui/explain.ts';
import type { Changes } from './store.ts';

export function createGame(className: string, attributes: Changes): DaldosaGame {
  const game = document.createElement('daldosa-game');
  game.className = className;
  for (const [name, value] of Object.entries(attributes)) if (value) game.setAttribute(name, value);
  return game;
}

/** The editor's tools have the page's colours, whatever she chooses for her readers. */
export const pageTheme = (): string | undefined => document.documentElement.dataset.theme;

/** The element must be in the page by the time this resumes, or it is never upgraded. */
export async function whenReady(game: DaldosaGame): Promise<void> {
  await customElements.whenDefined('daldosa-game');
  await game.ready;
}

export async function studioWhenReady(game: DaldosaGame): Promise<Studio> {
  await whenReady(game);
  return studioOf(game);
}

/** Why an element failed, as its own box words it. An `Error` from `ready` is in English. */
export const causeOf = (game: DaldosaGame, why: unknown): string =>
  game.shadowRoot?.querySelector('.trouble [role=alert]')?.textContent ?? messageOf(why);
