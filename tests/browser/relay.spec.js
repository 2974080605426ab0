import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import mqtt from 'mqtt';
import { exchange, initSync } from '#bindings/exchange.js';
import { startBroker } from '../../scripts/broker.ts';
import { bindings, dist } from '../../scripts/paths.ts';
import { freePort } from '../../scripts/ports.ts';
import { codec, PacketReader } from '../../www/chunks/friend/packets.ts';
import { article, expect } from './support/fixtures.js';
import { expectLiveGame, livePage, test as base } from './support/relay.js';

const HOST = { room: 'room', mailbox: 'a', friendsMailbox: 'b' };
const GUEST = { room: 'room', mailbox: 'b', friendsMailbox: 'a' };

const test = base.extend({
  /** Opens rooms with the built client, in a page whose clock moves only when it is told to. */
  openRoom: async ({ page, host }, use) => {
    const chunk = readdirSync(join(dist, 'assets')).find((name) => /^relay-.*\.js$/.test(name));
    const { url } = await host({ files: { 'empty.html': article('', null) } });
    await page.clock.install({ time: 0 });
    await page.goto(`${url}empty.html`);
    await page.clock.pauseAt(3_600_000);
    await use(async (address, post) => {
      const handle = await page.evaluateHandle(
        async ([path, address, post]) => {
          const { Room } = await import(path);
          const [turns, presences] = [[], []];
          const room = new Room(address, post, {
            turn: (text) => turns.push(text),
            presence: () => presences.push(room.presence),
          });
          return { room, turns, presences };
        },
        [`${url}assets/${chunk}`, address, post],
      );
      const presence = () => handle.evaluate(({ room }) => room.presence);
      await expect.poll(presence).not.toBe('offline');
      return {
        presence,
        turns: () => handle.evaluate(({ turns }) => turns),
        /** What the listener was told since the last call. */
        presences: () => handle.evaluate(({ presences }) => presences.splice(0)),
        update: (fields) =>
          handle.evaluate(({ room }, next) => room.update(next), { ...post, ...fields }),
        close: () => handle.evaluate(({ room }) => room.close()),
      };
    });
  },

  /** Two friends who see each other. Only the first is behind the proxy. */
  friends: async ({ mosquitto, silentProxy, openRoom }, use) => {
    const broker = await mosquitto();
    const network = await silentProxy(broker.port);
    const us = await openRoom(network.address, HOST);
    const friend = await openRoom(broker.address, GUEST);
    for (const room of [us, friend]) await expect.poll(room.presence).toBe('here');
    await us.presences();
    await use({ network, us, friend });
  },
});

/** What Mosquitto sends a new subscriber. A message of its own marks the end. */
async function retained(address, username, filter = `daldosa/${username}/#`) {
  const client = await mqtt.connectAsync(address, { username, reconnectPeriod: 0 });
  const [messages, end] = [{}, `daldosa/${username}/end/is`];
  const ended = new Promise((resolve) => {
    client.on('message', (topic, payload, { retain }) => {
      if (retain) messages[topic] = String(payload);
      if (topic === end) resolve();
    });
  });
  await client.subscribeAsync(filter);
  client.publish(end, 'gone');
  await ended;
  await client.endAsync();
  return messages;
}

for (const name of ['Mosquitto', 'Aedes']) {
  test(`${name}: each mailbox's text is heard once, our own and the claim too`, async ({
    page,
    mosquitto,
    openRoom,
  }) => {
    const address = name === 'Aedes' ? await startBroker() : (await mosquitto()).address;
    const us = await openRoom(address, { ...HOST, text: 'a1' });
    const friend = await openRoom(address, { ...GUEST, text: 'b1' });
    const expectHeard = async (texts) => {
      for (const room of [us, friend])
        await expect.poll(async () => (await room.turns()).sort()).toEqual(texts);
    };
    await us.update({ text: 'a1', claim: 'claim' });
    await expectHeard(['a1', 'b1', 'claim']);
    await page.clock.runFor(2000);
    await friend.update({ text: 'b2' });
    await expectHeard(['a1', 'b1', 'b2', 'claim']);
    for (const [mailbox, text] of Object.entries({ a: 'a1', b: 'b2', taken: 'claim' })) {
      const client = await mqtt.connectAsync(address, { username: 'room' });
      const kept = [];
      client.on('message', (_, payload, { retain }) => retain && kept.push(String(payload)));
      await client.subscribeAsync(`daldosa/room/${mailbox}`);
      await expect.poll(() => kept).toEqual([text]);
      await client.endAsync();
    }
    await expect.poll(us.presence).toBe('here');
    await friend.close();
    await expect.poll(us.presence).toBe('away');
  });
}

test('nine rooms in one page each hear only their own', async ({ mosquitto, openRoom }) => {
  const { address } = await mosquitto();
  const names = [...'123456789'];
  const rooms = await Promise.all(
    names.map((room) => openRoom(address, { ...HOST, room, text: room })),
  );
  await expect
    .poll(() => Promise.all(rooms.map((room) => room.turns())))
    .toEqual(names.map((name) => [name]));
  expect(await retained(address, 'stranger', '#')).toEqual({});
});

test('a silent connection is replaced within 30 s, and the friend is not blamed', async ({
  page,
  friends: { network, us, friend },
}) => {
  await us.update({ text: 'a1' });
  await expect.poll(us.turns).toEqual(['a1']);
  network.silence();
  network.resume();
  await friend.update({ text: 'b1' });
  await page.clock.runFor(18_000);
  expect(await us.presences()).toEqual(['offline']);
  await page.clock.runFor(1000);
  await expect.poll(us.presence).toBe('here');
  await expect.poll(async () => (await us.turns()).sort()).toEqual(['a1', 'a1', 'b1']);
});

test('an attempt that hangs is given up, and the friend is not blamed', async ({
  page,
  friends: { network, us },
}) => {
  network.silence();
  await page.clock.runFor(19_000);
  await expect.poll(network.accepted).toBe(2);
  network.resume();
  await page.clock.runFor(10_000);
  expect(await us.presences()).toEqual(['offline']);
  await page.clock.runFor(1000);
  await expect.poll(us.presence).toBe('here');
});

for (const type of ['online', 'visibilitychange']) {
  test(`after sleep, ${type} mends the connection at once`, async ({
    page,
    friends: { network, us },
  }) => {
    const fire = () =>
      page.evaluate((it) => document.dispatchEvent(new Event(it, { bubbles: true })), type);
    await fire();
    await us.update({ text: 'a1' });
    await expect.poll(us.turns).toEqual(['a1']);
    await page.clock.runFor(1900);
    expect([await us.presences(), network.accepted()]).toEqual([[], 1]);

    network.silence();
    network.resume();
    await page.clock.setSystemTime(2 * 3_600_000);
    expect(await us.presence()).toBe('offline');
    await fire();
    await page.clock.runFor(1500);
    await expect.poll(us.presence).toBe('here');
    expect(network.accepted()).toBe(2);
  });
}

test('packets are read however their bytes are cut', () => {
  const payloads = ['x'.repeat(300), 'here', ''];
  const bytes = Uint8Array.from(
    payloads.flatMap((payload) => [...codec.encode_pkt('publish', { topic: 't', payload })]),
  );
  for (let cut = 0; cut <= bytes.length; cut++) {
    const reader = new PacketReader();
    const packets = [bytes.slice(0, cut), bytes.slice(cut)].flatMap((part) => reader.read(part));
    expect(packets.map(({ payload }) => new TextDecoder().decode(payload))).toEqual(payloads);
  }
});

/** A turn with a rematch invitation, and twice a name of 24 four-byte letters. */
function longestTurn() {
  initSync({ module: readFileSync(join(bindings, 'exchange_bg.wasm')) });
  const name = '𐌰'.repeat(24);
  const seed = (byte) => Array(32).fill(byte);
  const seat = (request) => exchange(request).Ok.Seat;
  const invite = (byte) => seat({ Host: [seed(byte), 'daldosa', 'all', name] });
  const guest = seat({ Join: [seed(2), invite(1).link, name] });
  const resigned = seat({ Act: [guest.text, 'Resign'] });
  const offered = seat({ Act: [resigned.text, { OfferRematch: invite(3).text }] });
  return seat({ Act: [offered.text, 'Release'] }).post;
}

test('Mosquitto keeps the longest turn, and nothing over 1,024 bytes', async ({ mosquitto }) => {
  const { address } = await mosquitto();
  const turn = longestTurn();
  expect(turn).toHaveLength(626);
  const texts = { turn, most: 'x'.repeat(1024), over: 'x'.repeat(1025), far: 'x'.repeat(20_000) };
  for (const [mailbox, text] of Object.entries(texts)) {
    const client = await mqtt.connectAsync(address, { username: 'room', reconnectPeriod: 0 });
    await client.publishAsync(`daldosa/room/${mailbox}`, text, { retain: true });
    await client.endAsync();
  }
  expect(await retained(address, 'room')).toEqual({
    'daldosa/room/turn': turn,
    'daldosa/room/most': texts.most,
  });
});

test('Mosquitto drops a client that would pass its memory limit', async ({ mosquitto }) => {
  const { address } = await mosquitto({ memory_limit: 1_000_000 });
  const client = await mqtt.connectAsync(address, { username: 'room', reconnectPeriod: 0 });
  client.on('error', () => undefined);
  for (let mailbox = 0; mailbox < 1000; mailbox++)
    client.publish(`daldosa/room/${mailbox}`, 'x'.repeat(1000), { retain: true });
  await expect.poll(() => client.connected).toBe(false);
});

test('a game is played through the documented Caddy block, with TLS and big cookies', async ({
  browser,
  host,
  mosquitto,
  caddy,
}) => {
  const broker = await mosquitto();
  const port = await freePort();
  const site = await host(livePage(`wss://127.0.0.1:${port}`));
  const { url } = await caddy(port, broker.port, site.url);
  const context = await browser.newContext({ ignoreHTTPSErrors: true });
  const cookie = { value: 'x'.repeat(3000), domain: '127.0.0.1', path: '/' };
  await context.addCookies(['one', 'two'].map((name) => ({ ...cookie, name })));
  const errors = [];
  context.on('weberror', (event) => errors.push(event.error().message));
  const player = async () => {
    const page = await context.newPage();
    // Caddy listens a moment before it has made its certificate.
    await expect(() => page.goto(`${url}live.html`)).toPass();
    return (callback, value) => page.locator('daldosa-game').evaluate(callback, value);
  };
  try {
    await expectLiveGame(await player(), await player());
    expect(errors).toEqual([]);
  } finally {
    await context.close();
  }
});
