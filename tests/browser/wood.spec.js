// The sounds, rendered offline and measured.

import { join } from 'node:path';
import { build } from 'esbuild';
import { www } from '../../scripts/paths.ts';
import { expect, test } from './support/fixtures.js';

const RATE = 48_000;
/** The seconds within which each sound has died away. */
const LENGTHS = { hop: 0.12, wake: 0.3, capture: 0.3, roll: 0.5, win: 0.95 };
const SOUNDS = Object.keys(LENGTHS);

test.beforeEach(async ({ page }) => {
  const entryPoints = [join(www, 'chunks', 'wood.ts')];
  const bundle = await build({ entryPoints, bundle: true, globalName: 'wood', write: false });
  await page.addScriptTag({ content: bundle.outputFiles[0].text });
  await page.evaluate(() => {
    let seed = 1;
    Math.random = () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  });
});

/** The samples of these sounds, all started at once. */
async function render(page, ...sounds) {
  const text = await page.evaluate(
    async ([sounds, rate]) => {
      const audio = new OfflineAudioContext(1, 1.2 * rate, rate);
      for (const sound of sounds) window.wood.strike(audio, sound, 0);
      return (await audio.startRendering()).getChannelData(0).join();
    },
    [sounds, RATE],
  );
  return text.split(',').map(Number);
}

const peakOf = (samples) => samples.reduce((most, it) => Math.max(most, Math.abs(it)), 0);
const energyOf = (samples) => samples.reduce((sum, it) => sum + it * it, 0);

/** The root mean square frequency, from the energy of the slope. */
function brightnessOf(samples) {
  const slope = samples.slice(1).map((it, at) => it - samples[at]);
  return (Math.sqrt(energyOf(slope) / energyOf(samples)) * RATE) / (2 * Math.PI);
}

/** The seconds until a sound stays 40 dB under its peak. */
function lengthOf(samples) {
  const floor = peakOf(samples) / 100;
  return samples.findLastIndex((it) => Math.abs(it) > floor) / RATE;
}

for (const sound of SOUNDS) {
  test(`${sound} is heard at once, dies away, and varies`, async ({ page }) => {
    const samples = await render(page, sound);
    const peak = peakOf(samples);
    expect(peak).toBeGreaterThan(0.2);
    expect(peak).toBeLessThan(0.8);
    expect(peakOf(samples.slice(0, 0.003 * RATE))).toBeGreaterThan(peak / 5);
    expect(lengthOf(samples)).toBeLessThan(LENGTHS[sound]);
    const again = await render(page, sound);
    expect(energyOf(again.map((it, at) => it - samples[at]))).toBeGreaterThan(
      energyOf(again) / 100,
    );
  });
}

test('sounds that coincide do not clip', async ({ page }) => {
  expect(peakOf(await render(page, ...SOUNDS, ...SOUNDS, ...SOUNDS))).toBeLessThan(0.96);
});

test('any two sounds differ by a quarter in length or in brightness', async ({ page }) => {
  const earlier = [];
  for (const sound of SOUNDS) {
    const samples = await render(page, sound);
    const traits = [lengthOf(samples), brightnessOf(samples)];
    for (const [other, others] of earlier) {
      const ratios = traits.flatMap((it, at) => [it / others[at], others[at] / it]);
      expect(Math.max(...ratios), `${sound} and ${other}`).toBeGreaterThan(1.25);
    }
    earlier.push([sound, traits]);
  }
});
