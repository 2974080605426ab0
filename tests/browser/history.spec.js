import { readFileSync } from 'node:fs';
import UPNG from 'upng-js';
import { languages } from '../../www/locales/languages.ts';
import { expect, test } from './support/fixtures.js';
import { watchComplaints } from './support/site.js';

const POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'";

test('each picture downloads as SVG and as a large PNG, under a strict policy', async ({
  page,
  host,
}) => {
  const { url } = await host({ headers: () => ({ 'Content-Security-Policy': POLICY }) });
  const complaints = await watchComplaints(page);
  await page.goto(`${url}da/history.html`);
  const download = async (control, name) => {
    const [file] = await Promise.all([page.waitForEvent('download'), control.click()]);
    expect(file.suggestedFilename()).toBe(name);
    return readFileSync(await file.path());
  };
  const [svgs, pngs] = [{}, {}];
  for (const [at, name] of ['map', 'pegs', 'dice', 'timeline'].entries()) {
    const controls = page.locator('.downloads').nth(at);
    svgs[name] = String(await download(controls.getByRole('link'), `daldosa-${name}-da.svg`));
    pngs[name] = await download(controls.getByRole('button'), `daldosa-${name}-da.png`);
    expect(svgs[name]).toContain('xml:lang="da"');
    expect(pngs[name].readUInt32BE(16)).toBeGreaterThanOrEqual(2400);
  }
  for (const words of ['Jæren', 'Fanø', 'hypotese', 'Natural Earth'])
    expect(svgs.map).toContain(words);
  const [pixels] = UPNG.toRGBA8(UPNG.decode(pngs.dice));
  expect(new Set(new Uint32Array(pixels).filter((_, at) => at % 101 === 0)).size).toBeGreaterThan(
    20,
  );
  expect(await (await page.request.get(`${url}licences.txt`)).text()).toContain('Natural Earth');
  expect(complaints).toEqual([]);
});

test('a PNG that cannot be made says so', async ({ page }) => {
  await page.goto('en/history.html');
  await page.route('**/timeline-*.svg', (route) => route.abort());
  const controls = page.locator('#timeline .downloads');
  await controls.getByRole('button').click();
  await expect(controls.getByRole('alert')).toContainText('could not be made');
});

test('in every language, the pictures’ words fit, keep apart and can be read on a phone', async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  for (const language of languages) {
    await page.goto(`${language}/history.html`);
    const faults = await page.evaluate(async () => {
      const { width } = document.querySelector('.exhibit img');
      const found = [];
      for (const { href } of document.querySelectorAll('a[download]')) {
        const file = new DOMParser().parseFromString(
          await (await fetch(href)).text(),
          'image/svg+xml',
        );
        const svg = document.body.appendChild(file.documentElement);
        const whole = svg.viewBox.baseVal.width;
        const texts = [...svg.querySelectorAll('text')];
        for (const text of texts) {
          const box = text.getBBox();
          const size = parseFloat(getComputedStyle(text).fontSize);
          const touches = (other) => {
            const { x, y, width, height } = other.getBBox();
            const isLevel = Math.abs(y + height / 2 - box.y - box.height / 2) < size;
            return other !== text && isLevel && x < box.x + box.width && box.x < x + width;
          };
          const fits = box.x > 2 && box.x + box.width < whole - 2;
          if (!fits || texts.some(touches) || (size * width) / whole < 12)
            found.push(text.textContent);
        }
        if (texts.length < 5) found.push(href);
      }
      return found;
    });
    expect(faults, language).toEqual([]);
  }
});
