import { generate } from 'lean-qr';
import { toSvgPath } from 'lean-qr/extras/svg';
import { languages } from '../../www/locales/languages.ts';
import { expect, test } from './support/fixtures.js';

test('the QR code and its letters lead to the lessons, wherever the site lies', async ({
  page,
  host,
}) => {
  const { url } = await host({ base: '/museum/spel/' });
  const address = `${url}nn/play.html#learn`;
  await page.goto(`${url}nn/rules.html`);
  await page.locator('main a[href="lesson.html"]').click();
  await expect(page.locator('.sheet .code path')).toHaveAttribute(
    'd',
    toSvgPath(generate(address)),
  );
  await expect(page.locator('.sheet .code a')).toHaveText(address);

  await page.locator('.enlarge').click();
  await page.getByRole('dialog').getByRole('link', { name: 'play.html#learn' }).click();
  await expect(page.locator('daldosa-game').getByRole('status').first()).toContainText(
    '1/7 Vekking',
  );
});

test('the plan fills 45 minutes, and links to every sheet', async ({ page }) => {
  await page.goto('en/lesson.html');
  await expect(page.locator('.minutes').last()).toHaveText(/–45$/);
  const links = await page.locator('.before li a').evaluateAll((all) => all.map((it) => it.href));
  expect(links).toHaveLength(5);
  for (const link of links) expect((await page.request.get(link)).ok(), link).toBe(true);
});

test('the teacher has the answers that counting gives, and the pupil has none', async ({
  page,
}) => {
  const pips = [1, 2, 3, 4];
  const throws = pips.flatMap((first) => pips.map((second) => [first, second]));
  const reaching = (far) => throws.filter(([a, b]) => [a, b, a + b].includes(far)).length;
  for (const language of languages) {
    await page.goto(`${language}/answers-sheet.html`);
    await expect(page.locator('.sums td')).toHaveText(throws.map(([a, b]) => `${a + b}`));
    await expect(page.locator('.ringed')).toHaveCount(reaching(1));
    await expect(page.locator('.distances td')).toHaveText(
      [1, 2, 3, 4, 5, 6, 7, 8].map((far) => `${reaching(far)}`),
    );
    const risk = language === 'en' ? '62.5' : '62,5';
    await expect(page.locator('.blank')).toHaveText([
      '5',
      '4',
      '7',
      '1',
      '35',
      '4',
      risk,
      '10',
      'IIII + IIII',
    ]);

    await page.goto(`${language}/work-sheet.html`);
    await expect(page.locator('.blank, td')).toHaveText(Array(9 + 16 + 8).fill(''));
    await expect(page.locator('.ringed, a[href*="answers"]')).toHaveCount(0);
  }
});
