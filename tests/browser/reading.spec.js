import { readFileSync } from 'node:fs';
import { figures } from '../../scripts/pages/reading/figures.ts';
import { languages } from '../../www/locales/languages.ts';
import { expect, expectAccessible, test } from './support/fixtures.js';

const pages = {
  rules: {
    sections: 'board route dice waking capture friends moves raid end options origin',
    figures: 'start route wake capture blocked twice raid danish',
    counts: { '.numbered li': 11, '.note.reading': 7, '.note.option': 2 },
  },
  history: {
    sections: 'jaeren set denmark name kin sources',
    figures: 'set',
    counts: { '.sources li': 6, sup: 12 },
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
  expect(Object.keys(figures)).toEqual(shown);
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
            const drawn = all('figure img').filter((img) => img.naturalWidth > 0 && img.alt);
            return {
              sections: all('section')
                .map(({ id }) => id)
                .join(' '),
              figures: drawn.map(({ src }) => /(\w+)-\w+\.svg$/.exec(src)[1]).join(' '),
              broken: all('a[href^="#"]').filter(({ hash }) => !document.querySelector(hash)),
              width: document.documentElement.scrollWidth,
            };
          });
          const { sections, figures } = expected;
          expect(found, language).toEqual({ sections, figures, broken: [], width: 320 });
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
