import { article } from './support/fixtures.js';
import {
  BY_HAND,
  CHOICE,
  drive,
  expect,
  LAST_PEG,
  playToEnd,
  START,
  test,
} from './support/game.js';
import { tag, whenReady } from './support/site.js';

const AFTER_CAPTURE = '.A.aaa.a.Baa/....A...A..../.B.bbbbb.b.. a 1';

test('members change at once, and events bubble', async ({ start, events }) => {
  const game = await start({ ...BY_HAND, speed: 'slow', position: LAST_PEG });
  const seen = await game.run((element) => {
    const { moves } = element;
    element.play('m1-m3');
    return [moves.sort(), element.position, element.moves, element.record];
  });
  const position = '.....aa...../..A........../............ a -';
  expect(seen).toEqual([['m1-m5', 'm1xm3'], position, [], expect.stringContaining('a 24 m1xm3')]);
  await expect
    .poll(() => events)
    .toEqual([
      { type: 'change', position },
      { type: 'end', winner: 'a', position },
    ]);
  expect(await game.run((element) => (element.newGame(), element.position))).toBe(LAST_PEG);
});

test('a bad call throws its cause and changes nothing', async ({ start, events }) => {
  const game = await start({ ...BY_HAND, position: CHOICE });
  const messages = await game.run((element) =>
    [
      () => element.play('a5-a4'),
      () => element.play('nonsense'),
      () => element.play(7),
      () => element.throwDice(),
      () => element.undo(),
      () => (element.position = 'aaa/.../bbb a -'),
      () => (element.record = 'a 23 -\nb 15 b1-m1'),
    ].map((call) => {
      try {
        return call();
      } catch (error) {
        return error instanceof Error && error.message;
      }
    }),
  );
  const causes = [
    /nearest the stern/,
    /not a move/,
    /expected text/,
    /already thrown/,
    /no move to undo/,
    /row lengths/,
    /line 2: no die shows 5/,
  ];
  expect(messages).toEqual(causes.map((cause) => expect.stringMatching(cause)));
  expect([await game.position(), events]).toEqual([CHOICE, []]);
});

test('a seed fixes the dice, whatever the level', async ({ start }) => {
  const throws = [];
  for (const opponent of ['1', '5']) {
    const game = await start({ ...BY_HAND, opponent, seed: '12345678901234567890' });
    await game.press('throw');
    await game.run(playToEnd);
    throws.push((await game.record()).match(/^[ab] \d\d/gm).slice(0, 15));
  }
  expect(throws[0]).toEqual(throws[1]);
});

test('some attributes start afresh, and the others keep the game', async ({ start }) => {
  const game = await start({ ...BY_HAND, position: CHOICE });
  const after = (name, value) =>
    game.run((element, pair) => (element.setAttribute(...pair), element.position), [name, value]);
  await game.tap('m2 m5');
  for (const pair of Object.entries({
    theme: 'dark',
    lang: 'fr',
    speed: 'fast',
    opponent: '3',
    auto: 'on',
  })) {
    expect(await after(...pair)).toBe(AFTER_CAPTURE);
  }
  expect(await after('seed', '2')).toBe(CHOICE);
  expect(await after('rules', 'daldos')).toBe(CHOICE);
  expect(await after('position', '')).toMatch(/^a{16}\//);
  expect(await after('ending', 'short')).toMatch(/ short$/);
});

test('a bad attribute shows a message, and can be mended', async ({ embed, events }) => {
  const game = drive(await embed(tag({ opponent: '9', lang: 'nb' })));
  await expect(whenReady(game.element)).rejects.toThrow(/opponent="9"/);
  await expect(game.element.getByRole('alert')).toContainText(
    'Spillet kan ikke bruke opponent="9"',
  );
  await game.set('opponent', 'human');
  await whenReady(game.element);
  await expect(game.status).toContainText('begynner');
  await game.set('position', 'Aaaaaaaaaaaa/a............/bbbbbbbbbbbb a -');
  await expect(game.element.getByRole('alert')).toContainText('m1 står utenfor');
  await expect.poll(() => events.filter(({ type }) => type === 'error').length).toBe(2);
});

for (const [cause, prepare] of Object.entries({
  'its WebAssembly fails to load': (page) => page.route('**/*.wasm', (route) => route.abort()),
  'WebAssembly is off': (page) => page.addInitScript(() => delete window.WebAssembly),
})) {
  test(`the element's children show when ${cause}`, async ({ embed, page, events }) => {
    await prepare(page);
    const element = await embed('<daldosa-game><p>A picture instead</p></daldosa-game>');
    await expect(whenReady(element)).rejects.toThrow();
    await expect(page.getByText('A picture instead')).toBeVisible();
    await expect(element.getByRole('alert')).toContainText('could not be loaded');
    await expect.poll(() => events).toMatchObject([{ type: 'error' }]);
  });
}

test('several elements are independent and share one download', async ({ start, page }) => {
  const downloads = [];
  page.on('request', (request) => request.url().endsWith('.wasm') && downloads.push(request.url()));
  const first = await start(
    { ...BY_HAND, position: CHOICE },
    { after: tag({ position: CHOICE, lang: 'da' }) },
  );
  const second = drive(page.locator('daldosa-game').last());
  await first.tap('m2 m5');
  await expect(second.status).toContainText('Din tur');
  expect([await first.position(), await second.position()]).toEqual([AFTER_CAPTURE, CHOICE]);
  await expect
    .poll(() => downloads.map((address) => /(\w+)-\w+\.wasm$/.exec(address)[1]))
    .toEqual(['board_bg']);
});

test('an element that is moved keeps its game', async ({ start }) => {
  const game = await start(
    { ...BY_HAND, position: CHOICE },
    { after: '<aside lang="nn"></aside>' },
  );
  await game.tap('m2 m5');
  await game.run((element) => document.querySelector('aside').append(element));
  await expect(game.status).toContainText('Raud');
  await game.tap('a4 a3');
  expect(await game.record()).toContain('a 13 m2xm5 a4-a3');
});

test('a position may be set before the game has loaded', async ({ start }) => {
  const game = await start({});
  const position = await game.run(async (_, text) => {
    const element = Object.assign(document.createElement('daldosa-game'), { position: text });
    document.body.append(element);
    await element.ready;
    return element.position;
  }, CHOICE);
  expect(position).toBe(CHOICE);
});

test('a record may be set while a new mode is loading', async ({ start }) => {
  const game = await start({});
  await game.run(async (element) => {
    element.setAttribute('mode', 'replay');
    element.record = 'a 13 a1-m1 m1-m4';
    await element.ready;
  });
  await game.press('last');
  await expect(game.status).toContainText('threw X + III.');
  await expect(game.element.getByRole('log')).toContainText('moved from m1 to m4');
});

test('the article keeps its styles, focus, wheel, keys and storage', async ({
  start,
  page,
  context,
}) => {
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  const before =
    '<style>* { color: lime !important; font-size: 40px; letter-spacing: 9px } button { display: none }</style>';
  const game = await start(
    { position: CHOICE },
    { before, after: '<p style="height: 3000px"></p>' },
  );
  await expect(game.status).toHaveCSS('color', 'rgb(29, 43, 51)');
  await expect(game.status).toHaveCSS('letter-spacing', 'normal');
  expect(await page.evaluate(() => document.activeElement.tagName)).toBe('BODY');
  expect(requests.filter((url) => /player|coach_bg|worker|\.bin$/.test(url))).toEqual([]);

  await game.hole('m7').hover();
  await page.mouse.wheel(0, 120);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  await game.tap('m2 m5');
  const scrolled = await page.evaluate(() => scrollY);
  await page.keyboard.press('PageDown');
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(scrolled);
  expect((await game.element.boundingBox()).height).toBe(560);
  expect([
    await context.cookies(),
    await page.evaluate(() => localStorage.length + sessionStorage.length),
  ]).toEqual([[], 0]);
});

test('clicks hit the right hole after a layout shift, zoom and a transform', async ({
  start,
  page,
}) => {
  const game = await start({ ...BY_HAND, position: CHOICE });
  for (const style of ['margin-top: 130px', 'zoom: 0.75', 'transform: scale(0.6) rotate(-20deg)']) {
    await game.run((element, css) => ((element.style.cssText = css), element.newGame()), style);
    for (const name of ['m2', 'm5']) {
      const { x, y, width, height } = await game.hole(name).boundingBox();
      await page.mouse.click(x + width / 2, y + height / 2);
    }
    expect(await game.position(), style).toBe(AFTER_CAPTURE);
  }
});

test('custom properties recolour the controls and the pegs', async ({ start }) => {
  const game = await start({ position: START });
  const picture = () => game.element.locator('canvas').evaluate((canvas) => canvas.toDataURL());
  const before = await picture();
  await game.run(
    (element) =>
      (element.style.cssText = '--daldosa-side-a: oklch(40% 0.2 270); --daldosa-ink: #010203'),
  );
  await expect(game.status).toHaveCSS('color', 'rgb(1, 2, 3)');
  await expect.poll(async () => (await picture()) === before).toBe(false);
});

test('a diagram is a still figure with a text alternative', async ({ start }) => {
  const game = await start({
    mode: 'diagram',
    position: CHOICE,
    marks: 'm5',
    arrows: 'm2-m5',
    route: 'a',
  });
  await expect(game.element.getByRole('img')).toHaveAccessibleName(
    /Red: 9 pegs\. Awake: a2, m2, m9/,
  );
  await expect(game.element.locator('button')).toHaveCount(0);
  await game.set('alt', 'A capture');
  await expect(game.element.getByRole('img')).toHaveAccessibleName('A capture');
  await game.set('marks', 'm14');
  await expect(game.element.getByRole('alert')).toContainText('no hole m14');
});

test('a replay steps through its record, with comments as captions', async ({ page, host }) => {
  const record = 'A: Åse\na 23 -\nb 13 b1-m1 m1-m4 # <i>Away</i> she goes';
  const markup = tag({ mode: 'replay', src: 'game.txt' });
  const { url } = await host({ files: { 'article.html': article(markup), 'game.txt': record } });
  await page.goto(`${url}article.html`);
  const game = drive(page.locator('daldosa-game'));
  await game.press('forward');
  await expect(game.status).toContainText('Åse threw II + III and could not move');
  await game.press('forward');
  await expect(game.status).toContainText('<i>Away</i> she goes');
  expect(await game.position()).toBe('aaaaaaaaaaaa/...B........./.bbbbbbbbbbb a -');
  await game.press('first');
  expect(await game.position()).toBe(START);
  await game.set('src', 'missing.txt');
  await expect(game.element.getByRole('alert')).toContainText('missing.txt');
});
