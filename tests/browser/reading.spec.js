import { readFileSync } from 'node:fs';
import { exampleFigures, figures } from '../../scripts/pages/reading/figures.ts';
import { languages } from '../../www/locales/languages.ts';
import { expect, expectAccessible, test } from './support/fixtures.js';

const pages = {
  rules: {
    sections: 'board route dice waking capture friends moves raid end options origin',
    figures: 'start route wake capture blocked twice raid danish',
    counts: { '.numbered li': 11, '.note.reading': 7, '.note.option': 2 },
  },
  'how-to-win': {
    sections: 'hunt feed wake shelter aim wait points',
    figures: exampleFigures.map(([name]) => name).join(' '),
    counts: { '.principle': 6, '.worth': 6, 'daldosa-game': 6, '.points tbody tr': 6 },
  },
  history: {
    sections: 'jaeren set denmark name kin timeline reuse sources',
    figures: 'set',
    counts: { '.sources li': 6, sup: 18, '.exhibit img': 3, '.timeline li': 6, 'a[download]': 4 },
  },
};
const policy = () => ({ 'Content-Security-Policy': "default-src 'self'" });

function messages(language) {
  const file = new URL(`../../www/reading/locales/${language}.ftl`, import.meta.url);
  const entries = readFileSync(file, 'utf8').matchAll(/^([\w-]+) = (.+)$/gm);
  return Object.fromEntries([...entries].map(([, id, text]) => [id, text]));
}

test('every language has every message, translated, with the same numbers and holes', () => {
  const english = messages('en');
  const facts = (text) => (text.match(/\b([abm]\d+|1[89]\d\d|\d\d?)\b/g) ?? []).sort();
  for (const language of languages.filter((language) => language !== 'en')) {
    const translated = messages(language);
    expect(Object.keys(translated)).toEqual(Object.keys(english));
    for (const [id, text] of Object.entries(english).filter(([, text]) => text.length > 20)) {
      expect(translated[id], `${language} ${id}`).not.toBe(text);
      expect(facts(translated[id]), `${language} ${id}`).toEqual(facts(text));
    }
  }
});

test('every figure in the list is on a page', () => {
  const shown = Object.values(pages).flatMap((expected) => expected.figures.split(' '));
  const drawn = [...Object.keys(figures), ...exampleFigures.map(([name]) => name)];
  expect(drawn.sort()).toEqual(shown.sort());
});

for (const [name, expected] of Object.entries(pages)) {
  test.describe(`the ${name} page`, () => {
    test.describe('without scripts, on a small phone', () => {
      test.use({ javaScriptEnabled: false, viewport: { width: 320, height: 640 } });

      test('is whole in every language', async ({ page, host }) => {
        const { url } = await host({ base: '/games/', headers: policy });
        for (const language of languages) {
          await page.goto(`${url}${language}/${name}.html`);
          await expect(page.locator('html')).toHaveAttribute('lang', language);
          await expect(page.locator('main')).toContainText(messages(language).translations);
          for (const [selector, count] of Object.entries(expected.counts)) {
            await expect(page.locator(selector)).toHaveCount(count);
          }
          const found = await page.evaluate(() => {
            const all = (selector) => [...document.querySelectorAll(selector)];
            const drawn = all('picture img, figure:not(.exhibit) > img').filter(
              (img) => img.naturalWidth > 0 && img.alt,
            );
            return {
              sections: all('section')
                .map(({ id }) => id)
                .join(' '),
              figures: drawn.map(({ src }) => /([\w-]+)-wide-\w+\.svg$/.exec(src)[1]).join(' '),
              broken: all('a[href^="#"]').filter(({ hash }) => !document.querySelector(hash)),
              width: document.documentElement.scrollWidth,
            };
          });
          const { sections, figures } = expected;
          expect(found, language).toEqual({ sections, figures, broken: [], width: 320 });
        }
      });
    });

    test.describe('on a phone', () => {
      test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

      test('has contents, and the game stays in reach', async ({ page }) => {
        await page.goto(`fr/${name}.html`);
        await page.locator('.contents a').last().tap();
        const heading = page.locator('h2').last();
        await expect(heading).toBeInViewport();
        const header = await page.locator('.masthead').boundingBox();
        expect(header.y).toBe(0);
        expect(header.height).toBeLessThan(50);
        expect((await heading.boundingBox()).y).toBeGreaterThan(header.height);
        await page.locator('.masthead').getByRole('link', { name: 'Jouer' }).tap();
        await expect(page).toHaveURL(/fr\/play.html$/);
      });

      test('letters its figures large enough to read', async ({ page }) => {
        await page.goto(`en/${name}.html`);
        for (const image of await page.locator('picture img').all()) {
          const size = await image.evaluate(async ({ currentSrc, width, naturalWidth }) => {
            const svg = await (await fetch(currentSrc)).text();
            return (/font-size="(\d+)"[^>]*>(?:5|13)</.exec(svg)[1] * width) / naturalWidth;
          });
          expect(size).toBeGreaterThanOrEqual(10);
        }
      });
    });

    // The languages share one stylesheet, so they can take turns with the themes.
    for (const [at, language] of languages.entries()) {
      const colorScheme = at % 2 ? 'dark' : 'light';
      test(`is accessible in ${language}, ${colorScheme}`, async ({ page, host }) => {
        const { url } = await host();
        await page.emulateMedia({ colorScheme });
        await page.goto(`${url}${language}/${name}.html`);
        await expectAccessible(page);
      });
    }
  });
}

test('on a phone, a finger finds a source beside its number, and then its link', async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto('en/history.html');
  const cite = page.locator('sup a[href="#source-2"]').first();
  await cite.evaluate((link) => link.scrollIntoView({ block: 'center' }));
  const { x, y, width, height } = await cite.boundingBox();
  await page.mouse.click(x + width / 2 + 15, y + height / 2 + 19);
  await expect(page).toHaveURL(/#source-2$/);
  const links = page.locator('#sources a[href^="https://"]');
  await expect(links).toHaveCount(4);
  for (const link of await links.all()) {
    expect((await link.boundingBox()).height).toBeGreaterThanOrEqual(40);
  }
});
