import { nextTaps } from '../../scripts/bench/player.ts';
import { article, expect, test } from './support/fixtures.js';
import { byTaps, tag } from './support/site.js';
import { browsers, drive } from './support/webdriver.js';

function listen(game) {
  window.heard = { errors: [], winners: [] };
  addEventListener('error', ({ message }) => window.heard.errors.push(message));
  addEventListener('unhandledrejection', ({ reason }) => window.heard.errors.push(`${reason}`));
  game.addEventListener('daldosa-error', ({ detail }) => window.heard.errors.push(detail.message));
  game.addEventListener('daldosa-end', ({ detail }) => window.heard.winners.push(detail.winner));
}

for (const [name, browser] of Object.entries(browsers)) {
  for (const origin of ['its own', 'another']) {
    test(`${name}: a game against the computer, from ${origin} origin, runs to its end`, async ({
      host,
    }) => {
      test.skip(!browser.isInstalled && !process.env.EVERY_BROWSER, `${name} is not installed`);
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
