// Live games on one Mosquitto, on the loopback address: a thousand at once, and how soon a turn is shown.

import { setMaxListeners } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import {
  type FriendView,
  type Host,
  initSync,
  type Intent,
  type Post,
  Session,
} from '#bindings/board.js';
import { exchange, initSync as initExchange } from '#bindings/exchange.js';
import { chromium, type Page } from '@playwright/test';
import mqtt from 'mqtt';
import { WebSocket } from 'ws';
import type { DaldosaGame } from '../../www/element/api.ts';
import { Room } from '../../www/chunks/friend/relay.ts';
import { Mosquitto } from '../mosquitto.ts';
import { bindings, dist } from '../paths.ts';
import { serve } from '../server.ts';
import { provideChromium } from '../setup/chromium.ts';
import { percentile, report } from './report.ts';

const GAMES = Number(process.env.GAMES ?? 1000);
const PATIENCE_MS = 40 * 60_000;
const TIMED_TURNS = 60;

initSync({ module: readFileSync(join(bindings, 'board_bg.wasm')) });
initExchange({ module: readFileSync(join(bindings, 'exchange_bg.wasm')) });

/** Without `save`, a session asks for nothing else. */
const world: Partial<Host> = { exchange, isLoaded: () => true };

let queue = Promise.resolve();

/** Lets the sockets be served between jobs, or the clients would take a busy process for a dead broker. */
function inTurn(job: () => void): void {
  queue = queue.then(() => setImmediate()).then(job);
}

/** The product's own session and relay client, with no page round them. It moves as soon as it can. */
class Player {
  readonly session = new Session(world as Host);
  view: FriendView | undefined;
  post: Post | undefined;
  room: Room | undefined;

  constructor(private readonly relay: string) {
    this.send({ host: { attributes: Object.entries({ relay, auto: 'off', speed: 'instant' }) } });
  }

  get isDone(): boolean {
    return this.view?.state === 'won' || this.view?.state === 'lost';
  }

  send(intent: Intent): void {
    const { inbox, mode } = this.session.send(intent, 0).screen ?? {};
    this.view = mode?.kind === 'friend' ? mode.view : undefined;
    this.post = inbox?.posts[0];
  }

  connect(): void {
    const turn = (text: string) => inTurn(() => this.take(text));
    const listener = { turn, presence: () => undefined };
    this.room = this.post && new Room(this.relay, this.post, listener);
  }

  private take(text: string): void {
    this.send({ host: { relay: [this.post?.key ?? '', { message: text }] } });
    if (isPlaying) this.play();
  }

  play(): void {
    for (let moves; (moves = this.session.moves())[0];)
      this.send({ board: { move: moves.find((move) => move.includes('x')) ?? moves[0] } });
    if (this.post) this.room?.update(this.post);
  }
}

let isPlaying = false;

/** Gives Node what the relay's client needs of a page. */
function imitatePage(): void {
  const page = new EventTarget();
  setMaxListeners(0, page);
  Object.assign(globalThis, { WebSocket, window: page, document: page });
}

async function playMany(relay: string): Promise<void> {
  imitatePage();
  const games: [Player, Player][] = [];
  for (let game = 0; game < GAMES; game++) {
    const [host, guest] = [new Player(relay), new Player(relay)];
    host.send({ open: 'invite' });
    guest.send({ open: { link: host.view?.link ?? '' } });
    games.push([host, guest]);
  }
  const players = games.flat();
  for (const player of players) {
    player.connect();
    await sleep(2);
  }
  const deadline = Date.now() + PATIENCE_MS;
  const until = async (state: string, holds: (player: Player) => boolean) => {
    while (!players.every(holds) && Date.now() < deadline) {
      process.stderr.write(
        `${players.filter(holds).length} of ${players.length} players ${state}\r`,
      );
      await sleep(1000);
    }
  };
  // No game begins until every player is connected, so they all run at once.
  await until('connected', (player) => player.room?.presence !== 'offline');
  const start = Date.now();
  isPlaying = true;
  for (const player of players) inTurn(() => player.play());
  await until('finished', (player) => player.isDone);
  const agreed = games.filter(([a, b]) => a.isDone && a.session.record() === b.session.record());
  console.log(`${GAMES} games at once took ${((Date.now() - start) / 1000).toFixed(0)} s`);
  if (!report('  Games lost', GAMES - agreed.length, 0, 'games')) process.exitCode = 1;
  for (const player of players) player.room?.close();
}

async function brokerDelay(relay: string): Promise<number> {
  const client = await mqtt.connectAsync(relay, { username: 'probe' });
  await client.subscribeAsync('daldosa/probe/a');
  const delays = [];
  for (let turn = 0; turn < TIMED_TURNS; turn++) {
    const start = performance.now();
    client.publish('daldosa/probe/a', 'x'.repeat(300));
    await new Promise((resolve) => client.once('message', resolve));
    delays.push(performance.now() - start);
  }
  await client.endAsync();
  return percentile(delays, 0.5);
}

/** From the call that ends a turn to the frame after the friend's board has changed. */
async function timeTurns(relay: string): Promise<number[]> {
  const server = await serve({ folder: dist, files: { 'relay.txt': relay } });
  const browser = await chromium.launch(provideChromium());
  const open = async () => {
    const page = await browser.newPage({ viewport: { width: 360, height: 640 } });
    await page.goto(`${server.url}embed.html?auto=off`);
    return page;
  };
  const run = <Result>(page: Page, task: (game: DaldosaGame, text: string) => Result, text = '') =>
    page.locator('daldosa-game[relay]').evaluate(task, text);
  const delays: number[] = [];
  try {
    const [first, second] = [await open(), await open()];
    for (let game = 0; game < 20 && delays.length < TIMED_TURNS; game++) {
      await run(second, (it, link) => it.openLink(link), await run(first, (it) => it.invite()));
      for (let idle = 0; idle < 4 && delays.length < TIMED_TURNS; idle++) {
        await sleep(1200);
        const [mover, friend] = (await run(first, (it) => it.moves[0]))
          ? [first, second]
          : [second, first];
        if (!(await run(mover, (it) => it.moves[0]))) continue;
        // Awaited, so that the listener is in place before the move even on a busy machine.
        const watch = await friend.locator('daldosa-game').evaluateHandle((it) => ({
          shown: new Promise<number>((resolve) => {
            it.addEventListener(
              'daldosa-change',
              () => requestAnimationFrame(() => setTimeout(() => resolve(Date.now()))),
              { once: true },
            );
          }),
        }));
        const shown = watch.evaluate((it) => it.shown);
        await sleep(100);
        const sent = await run(mover, (it) => {
          let last = 0;
          for (let move; (move = it.moves[0]);) {
            last = Date.now();
            it.play(move);
          }
          return last;
        });
        delays.push((await shown) - sent);
        idle = 0;
      }
    }
  } finally {
    await browser.close();
    await server.close();
  }
  return delays;
}

const broker = await Mosquitto.start();
try {
  const own = await brokerDelay(broker.address);
  const delays = (await timeTurns(broker.address)).map((delay) => delay - own);
  console.log(`Over ${delays.length} turns, beyond the broker's own ${own.toFixed(1)} ms`);
  report('  Until the friend sees a turn, median', percentile(delays, 0.5), 150, 'ms');
  report('  Until the friend sees a turn, slowest', percentile(delays, 1), 150, 'ms');
  await playMany(broker.address);
} finally {
  await broker.kill();
}
process.exit();
