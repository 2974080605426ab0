// The servers of a relay as fixtures, and a whole game played through one.

import { Mosquitto, program } from '../../../scripts/mosquitto.ts';
import { caddyProgram, startCaddy } from './caddy.js';
import { article, test as base, expect } from './fixtures.js';
import { startProxy } from './silent-proxy.js';
import { tag } from './site.js';

/** A fixture that starts servers on demand, and stops them after the test. */
const servers =
  (start, missing) =>
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from the pattern.
  async ({}, use) => {
    base.skip(Boolean(missing) && !process.env.EVERY_BROWSER, `${missing} is not installed`);
    const started = [];
    await use(async (...args) => {
      started.push(await start(...args));
      return started.at(-1);
    });
    await Promise.all(started.map((server) => server.kill()));
  };

export const test = base.extend({
  mosquitto: servers((limits) => Mosquitto.start(limits), !program && 'Mosquitto'),
  caddy: servers(startCaddy, !caddyProgram && 'Caddy'),
  silentProxy: servers(startProxy),
});

/** Hosting for `live.html`, a game that uses this relay, under a strict content security policy. */
export function livePage(relay) {
  const policy = `default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self' ${relay}`;
  return {
    files: { 'live.html': article(tag({ relay, ending: 'short', auto: 'off', speed: 'instant' })) },
    headers: () => ({ 'content-security-policy': policy }),
  };
}

/** Runs in the page: from now on moves as soon as it can, capturing where it can. */
function keepPlaying(game) {
  game.addEventListener('daldosa-end', ({ detail }) => (window.winner = detail.winner));
  setInterval(() => {
    for (let move; (move = game.moves.find((it) => it.includes('x')) ?? game.moves[0]);)
      game.play(move);
  }, 10);
}

/** Plays a game to its end. Each player is a function that runs a callback on its element. */
export async function expectLiveGame(host, guest) {
  const onBoth = (callback) => Promise.all([host(callback), guest(callback)]);
  await onBoth((game) => customElements.whenDefined(game.localName).then(() => game.ready));
  await guest((game, link) => game.openLink(link), await host((game) => game.invite()));
  await onBoth(keepPlaying);
  await expect
    .poll(async () => (await onBoth(() => window.winner)).join(), {
      intervals: [250],
      timeout: 90_000,
    })
    .toMatch(/^(a,a|b,b)$/);
  const [ours, theirs] = await onBoth((game) => game.record);
  expect(ours).toBe(theirs);
}
