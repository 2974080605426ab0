import { MIDDLE_GAME, playUntilReply } from '../../../scripts/bench/player.ts';
import { expect } from './fixtures.js';

/** Attributes of a game that waits for each tap, and for nothing else. */
export const byTaps = { opponent: '5', auto: 'off', speed: 'instant', seed: '1' };

export const tag = (attributes) =>
  `<daldosa-game ${Object.entries(attributes)
    .map(([name, value]) => `${name}="${value}"`)
    .join(' ')}></daldosa-game>`;

export async function whenReady(game) {
  await game.evaluate(async (element) => {
    await customElements.whenDefined('daldosa-game');
    await element.ready;
  });
}

export async function expectComputerToReply(game) {
  await whenReady(game);
  await game.evaluate(
    (element, attributes) => {
      for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
      element.position = attributes.position;
    },
    { ...byTaps, position: MIDDLE_GAME },
  );
  expect(await playUntilReply(game)).toMatch(/^b \d\d [abm]/m);
}

/** Gathers what a page complains of: refusals by its policy, failed requests, game errors. */
export async function watchComplaints(page) {
  const complaints = [];
  page.on('console', (message) => {
    const isFavicon = message.location().url.endsWith('favicon.ico');
    if (message.type() === 'error' && !isFavicon) complaints.push(message.text());
  });
  await page.addInitScript(() => {
    addEventListener('daldosa-error', ({ detail }) => console.error(detail.message));
  });
  return complaints;
}
