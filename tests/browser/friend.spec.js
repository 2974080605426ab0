import mqtt from 'mqtt';
import { startBroker } from '../../scripts/broker.ts';
import { Mosquitto, program } from '../../scripts/mosquitto.ts';
import { languages } from '../../www/locales/languages.ts';
import { driveWhenReady, expect, expectAccessible, test as base } from './support/game.js';

const test = base.extend({
  /** Opens an address in a browser profile of its own, on a phone. */
  visitor: async ({ browser }, use) => {
    const [contexts, errors] = [[], []];
    await use(async (address, options) => {
      const viewport = { width: 360, height: 640 };
      const permissions = ['clipboard-read', 'clipboard-write'];
      contexts.push(await browser.newContext({ viewport, permissions, ...options }));
      const page = await contexts.at(-1).newPage();
      const sockets = [];
      page.on('pageerror', (error) => errors.push(error.message));
      page.on('websocket', (socket) => sockets.push(socket.url()));
      await page.goto(address);
      return { page, sockets, ...(await driveWhenReady(page)) };
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(errors).toEqual([]);
  },
});

const QUICK = { reducedMotion: 'reduce' };
const seatOf = (player) => player.run((game) => game.seat);
const isOver = (position) => !/^\S*a/i.test(position) || !/^\S*b/i.test(position);

/** Plays all that this seat can, capturing where it can, and says whether it moved. */
const playAll = (player) =>
  player.run((game) => {
    let moved = false;
    for (let move; (move = game.moves.find((it) => it.includes('x')) ?? game.moves[0]);) {
      game.play(move);
      moved = true;
    }
    return moved;
  });

async function chooseFriend(player) {
  await player.press('menu', 'new');
  await player.element.locator('[value=friend]').check();
}

async function copyLink(player) {
  await player.page.bringToFront();
  await player.press('copy-link');
  await expect(player.action('copy-link')).toHaveText('Copied');
  return player.page.evaluate(() => navigator.clipboard.readText());
}

test('a whole game is played by links, with no connection made', async ({ host, visitor }) => {
  test.slow();
  const åse = await visitor((await host()).url, QUICK);
  await chooseFriend(åse);
  await åse.element.getByLabel('Your name').fill('Åse');
  await åse.press('start');
  const bjørn = await visitor(await copyLink(åse), QUICK);
  await expect(bjørn.status).toContainText('Åse invites you');
  expect([await seatOf(bjørn), bjørn.page.url()]).toEqual([
    null,
    expect.stringContaining('#friend='),
  ]);
  await bjørn.element.getByLabel('Your name').pressSequentially('<i>B jørn');
  await bjørn.element.getByRole('button', { name: 'Join' }).click();
  await expect(bjørn.status).toContainText('Send Åse this link');
  await expect(bjørn.page).not.toHaveURL(/#/);
  await åse.page.goto(await copyLink(bjørn));
  await expect(åse.element.locator('.plate.b')).toContainText('<i>B jørn');
  expect([await seatOf(åse), await seatOf(bjørn)]).toEqual(['a', 'b']);

  let [sender, receiver, links] = [åse, bjørn, 2];
  for (; ; [sender, receiver] = [receiver, sender]) {
    await playAll(sender);
    const link = await sender.run((game) => game.turnLink);
    if (!link) break;
    expect(link.length).toBeLessThan(600);
    if (++links === 6) await receiver.page.reload().then(() => driveWhenReady(receiver.page));
    await receiver.run((game, address) => game.openLink(address), link);
  }
  const record = await åse.record();
  expect([await bjørn.record(), isOver(await åse.position())]).toEqual([record, true]);
  // Two links settle the dice and one shows the end. A double X may need the friend's secret twice.
  const [throws, doubles] = [/^[ab] \d/gm, /^[ab] 11/gm].map((it) => record.match(it)?.length ?? 0);
  expect(links - 3).toBeLessThanOrEqual(throws + doubles);
  expect([...åse.sockets, ...bjørn.sockets]).toEqual([]);
  await sender.press('review');
  await expect(sender.element.locator('.graph')).toBeVisible();
});

test('a link without its seat is refused with advice, and the seat can be carried', async ({
  host,
  visitor,
}) => {
  const { url } = await host();
  const [first, second, chat] = [await visitor(url), await visitor(url), await visitor(url)];
  await second.run((game, link) => game.openLink(link), await first.run((game) => game.invite()));
  const reply = await second.run((game) => game.turnLink);
  const open = (link) => chat.run((game, address) => game.openLink(address), link);
  await expect(open(reply)).rejects.toThrow(/no seat/);
  await expect(chat.element.getByRole('alert')).toContainText('browser of their own');
  await expect(open(reply.slice(0, -5))).rejects.toThrow(/cut short/);

  await first.press('qr', 'carry');
  await open(await first.element.getByLabel('Link', { exact: true }).inputValue());
  await open(reply);
  expect(await seatOf(chat)).toBe('a');
  await expect(chat.element.getByRole('note')).toContainText('can see all the dice');
});

test('a page that is loaded with a seat asks first', async ({ host, visitor }) => {
  const sender = await visitor((await host()).url);
  await sender.run((game) => game.invite());
  await sender.press('qr', 'carry');
  const other = await visitor(
    await sender.element.getByLabel('Link', { exact: true }).inputValue(),
  );
  await expect(other.element.locator('.invitation')).toContainText('can see all the dice');
  await expectAccessible(other.page);
  expect(await seatOf(other)).toBe(null);
  await other.press('take-seat');
  expect(await seatOf(other)).toBe('a');
});

test('a link is sent only once it has left, and a second window copies the current one', async ({
  host,
  visitor,
}) => {
  const { url } = await host();
  const [first, friend] = [await visitor(url, QUICK), await visitor(url, QUICK)];
  await first.page.evaluate(() => {
    navigator.share = () => Promise.reject(new DOMException('dismissed', 'AbortError'));
  });
  await chooseFriend(first);
  await first.press('start', 'send-link', 'qr', 'close');
  await expect(first.status).toContainText('Invite your friend');
  await expect(first.page).toHaveTitle('● A link to send – Daldøsa');
  await friend.run((game, link) => game.openLink(link), await copyLink(first));
  await expect(first.status).toContainText('on its way');

  const window = await first.page.context().newPage();
  await window.goto(await friend.run((game) => game.turnLink));
  const second = await driveWhenReady(window);
  await expect.poll(second.record).toMatch(/^[ab] \d\d/m);
  await playAll(second);
  expect(await copyLink(first)).toBe(await second.run((game) => game.turnLink));
});

test('a turn in a game that is not on the board shows in the title and on the menu', async ({
  host,
  visitor,
}) => {
  const { url } = await host({ files: { 'relay.txt': await startBroker() } });
  const [first, second] = [await visitor(url, QUICK), await visitor(url, QUICK)];
  const invitation = await first.run((game) => game.invite());
  await first.run((game) => game.newGame());
  await first.page.reload();
  await second.run((game, link) => game.openLink(link), invitation);
  await expect
    .poll(async () => (await playAll(second), first.page.title()))
    .toBe('● Your go – Daldøsa');
  await expect(first.action('menu')).toHaveAccessibleName(/wait for you: 1/);
  await first.press('menu', 'games');
  await expect(first.element.locator('.games li').first()).toContainText('Your go');
});

test('on a phone held sideways the holes stand 24 px apart', async ({ host, visitor }) => {
  const player = await visitor((await host()).url, { viewport: { width: 740, height: 300 } });
  await player.run((game) => game.invite());
  const x = async (hole) => (await player.hole(hole).boundingBox()).x;
  await expect
    .poll(async () => Math.abs((await x('m5')) - (await x('m4'))))
    .toBeGreaterThanOrEqual(24);
});

test('a game through Mosquitto outlasts the broker’s death and a reload of each side', async ({
  host,
  visitor,
}) => {
  test.skip(!program && !process.env.EVERY_BROWSER, 'Mosquitto is not installed');
  test.slow();
  const broker = await Mosquitto.start();
  try {
    const { url } = await host({
      files: { 'relay.txt': `\ufeff# Ours\r\n ${broker.address}\r\n` },
    });
    const first = await visitor(url, QUICK);
    expect(first.sockets).toEqual([]);
    const players = [first, await visitor(await first.run((game) => game.invite()), QUICK)];
    const playOn = async (throws) => {
      for (let made = 0; made < throws && !isOver(await first.position());)
        for (const player of players) made += Number(await playAll(player));
    };
    await players[1].press('join');
    await expect(first.element.locator('.presence')).toContainText('is here');
    await expect
      .poll(() => Promise.all(players.map(({ page }) => page.title())))
      .toContain('● Your go – Daldøsa');

    const snooper = await mqtt.connectAsync(broker.address, { username: 'someone' });
    const overheard = [];
    snooper.on('message', (topic) => overheard.push(topic));
    await snooper.subscribeAsync('#');
    await playOn(2);
    await snooper.endAsync();
    expect(overheard).toEqual([]);

    await broker.kill();
    await expect(first.element.locator('.presence')).toContainText('No live connection');
    for (const player of players) await playAll(player);
    await broker.restart();
    await playOn(2);
    for (const player of players) {
      await player.page.reload();
      await driveWhenReady(player.page);
      await playOn(1);
    }
    await playOn(Infinity);
    await expect.poll(players[1].record).toBe(await first.record());

    await first.press('rematch');
    await expect(players[1].status).toContainText('would like another game');
    await players[1].press('rematch');
    await expect(first.element.locator('.presence')).toContainText('is here');
    await players[1].page.close();
    await expect(first.element.locator('.presence')).toContainText('is away');
  } finally {
    await broker.kill();
  }
});

test('two windows of one browser play live, and the relay sees no name', async ({
  host,
  visitor,
}) => {
  const address = await startBroker();
  const relay = await mqtt.connectAsync(address);
  const seen = [];
  relay.on('message', (topic, payload) => seen.push(`${topic} ${payload}`));
  await relay.subscribeAsync('#');
  const first = await visitor((await host({ files: { 'relay.txt': address } })).url, QUICK);
  await chooseFriend(first);
  await first.element.getByLabel('Your name').fill('Kristin');
  await first.press('start');
  const tab = await first.page.context().newPage();
  await tab.goto(await copyLink(first));
  const second = await driveWhenReady(tab);
  await second.press('friend-as-guest');
  await expect(second.element.locator('.presence')).toHaveText('Kristin is here');
  await expect.poll(second.record).toMatch(/^[ab] \d\d/m);
  // The side to move may have made a forced move of the last throw, which travels with its choice.
  const shared = async (player) => (await player.record()).replace(/([ab] \d\d).*\n*$/, '$1');
  await expect.poll(async () => (await shared(first)) === (await shared(second))).toBe(true);
  await relay.endAsync();
  expect(seen.filter((text) => text.includes('friend=')).length).toBeGreaterThan(1);
  expect(seen.join()).not.toContain('Kristin');
});

test('a link cannot name a relay for an iframe', async ({ page }) => {
  await page.goto('embed.html?relay=ws://127.0.0.1:1');
  const game = await driveWhenReady(page);
  await expect(game.element).not.toHaveAttribute('relay');
});

for (const lang of languages) {
  test(`a game with a friend's screens pass axe and have their words (${lang})`, async ({
    start,
    page,
  }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    const game = await start({ lang, save: 'test' });
    await chooseFriend(game);
    for (const actions of [[], ['start', 'qr'], ['carry'], ['close']]) {
      await game.press(...actions);
      await expect(game.element.locator('.frame')).not.toContainText(/\{\$|\bfriend-[a-z]+/);
      if (lang === 'fr' || actions[0] === 'start') await expectAccessible(page);
    }
  });
}
