import { nextTaps } from '../../scripts/bench/player.ts';
import { article, expect } from './support/fixtures.js';
import { expectLiveGame, livePage, test } from './support/relay.js';
import { byTaps, tag } from './support/site.js';
import { browsers, drive, OLDEST } from './support/webdriver.js';

function listen(game) {
  window.heard = { errors: [], winners: [] };
  addEventListener('error', ({ message }) => window.heard.errors.push(message));
  addEventListener('unhandledrejection', ({ reason }) => window.heard.errors.push(`${reason}`));
  game.addEventListener('daldosa-error', ({ detail }) => window.heard.errors.push(detail.message));
  game.addEventListener('daldosa-end', ({ detail }) => window.heard.winners.push(detail.winner));
}

function skipIfMissing(name) {
  test.skip(
    !process.env.EVERY_BROWSER && !browsers[name].isInstalled(),
    `${name} is not installed`,
  );
}

for (const [name, browser] of Object.entries(browsers)) {
  // Of the two Firefoxes each takes one origin, which saves a game.
  const origins = { [OLDEST]: ['another'], Firefox: ['its own'] }[name] ?? ['its own', 'another'];
  for (const origin of origins) {
    test(`${name}: a game against the computer, from ${origin} origin, runs to its end`, async ({
      host,
    }) => {
      skipIfMissing(name);
      test.slow();
      const site = await host({ headers: () => ({ 'access-control-allow-origin': '*' }) });
      const { url } = await host({
        files: { 'article.html': article(tag(byTaps), `${site.url}daldosa.js`) },
      });
      await drive(browser, async ({ goto, evaluate, click }) => {
        const frame = `${site.url}embed.html?${new URLSearchParams(byTaps)}`;
        await goto(origin === 'another' ? `${url}article.html` : frame);
        await evaluate(listen);
        for (let taps; (taps = await evaluate(nextTaps)).length > 0;) {
          for (const selector of taps) await click(selector);
        }
        const [, winner] = (await evaluate((game) => game.position)).split(' ');
        await expect
          .poll(() => evaluate(() => window.heard))
          .toEqual({ errors: [], winners: [winner] });
        expect(await evaluate((game) => game.record)).toMatch(/^b \d\d .*x/m);
      });
    });
  }
}

test('Firefox and WebKit play each other through Mosquitto', async ({ host, mosquitto }) => {
  skipIfMissing('Firefox');
  skipIfMissing('WebKit');
  test.slow();
  const { url } = await host(livePage((await mosquitto()).address));
  await drive(browsers.Firefox, (firefox) =>
    drive(browsers.WebKit, async (webkit) => {
      await Promise.all([firefox, webkit].map(({ goto }) => goto(`${url}live.html`)));
      await expectLiveGame(firefox.evaluate, webkit.evaluate);
    }),
  );
});

const LIGHT = { paper: 'rgb(244, 239, 228)', ink: 'rgb(29, 43, 51)' };
const DARK = { paper: 'rgb(16, 25, 30)', ink: 'rgb(236, 230, 216)' };

/** Runs in the page: the colours of a part of it, or of the game. */
function colours(game, selector) {
  const part = document.querySelector(selector) ?? game.shadowRoot.querySelector(selector);
  const { backgroundColor, color } = getComputedStyle(part);
  return { paper: backgroundColor, ink: color };
}

/** Runs in the page: the colour in the middle of a hole, once the board has been painted. */
async function pegColour(game, hole) {
  await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  const canvas = game.shadowRoot.querySelector('canvas');
  const { offsetLeft, offsetTop, offsetWidth, offsetHeight } = game.shadowRoot.querySelector(
    `[data-hole="${hole}"]`,
  );
  const middle = [offsetLeft + offsetWidth / 2, offsetTop + offsetHeight / 2];
  const [x, y] = middle.map((length) => (length * canvas.width) / canvas.clientWidth);
  return [...canvas.getContext('2d').getImageData(x, y, 1, 1).data];
}

for (const [system, chosen, expected] of [
  ['light', 'dark', { auto: LIGHT, dark: DARK }],
  ['dark', 'light', { auto: DARK, light: LIGHT }],
]) {
  test(`${OLDEST}: pages and pegs have their colours on a ${system} system, and with ${chosen} chosen`, async ({
    host,
  }) => {
    skipIfMissing(OLDEST);
    test.slow();
    const { url } = await host();
    const visit = async ({ goto, evaluate }) => {
      for (const [theme, palette] of Object.entries(expected)) {
        await goto(`${url}index.html`);
        await evaluate((game) => customElements.whenDefined(game.localName).then(() => game.ready));
        await evaluate((game, theme) => game.setAttribute('theme', theme), theme);
        await expect.poll(() => evaluate(colours, ':root')).toEqual(palette);
        await expect.poll(() => evaluate(colours, '.bar')).toEqual(palette);
        const [red, green, blue] = await evaluate(pegColour, 'a6');
        expect(red).toBeGreaterThan(Math.max(90, 2 * green, 2 * blue));
        expect(Math.min(...(await evaluate(pegColour, 'b6')))).toBeGreaterThan(140);

        await goto(`${url}en/rules.html`);
        expect(await evaluate(colours, ':root')).toEqual(palette);
      }
      await goto(`${url}en/editors.html`);
      const snippet = { paper: chosen === 'dark' ? 'rgb(10, 17, 20)' : LIGHT.ink, ink: DARK.ink };
      expect(await evaluate(colours, '.code')).toEqual(snippet);
    };
    await drive(browsers[OLDEST], visit, { isDark: system === 'dark' });
  });
}
