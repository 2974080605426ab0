import { BY_HAND, CHOICE, expect, test } from './support/game.js';

/** Runs in the page: an AudioContext whose state the test sets, and which counts its tones. */
function mockAudio() {
  window.speakers = [];
  window.AudioContext = class {
    state = 'running';
    currentTime = 0;
    tones = 0;
    /** What `resume()` does: `obey`, `refuse`, or `wait` until it is called within a tap. */
    manner = 'obey';
    waiting = [];
    constructor() {
      window.speakers.push(this);
    }
    async resume() {
      if (this.manner === 'refuse') throw new DOMException('No device', 'InvalidStateError');
      if (this.manner === 'wait' && window.event?.type !== 'click') {
        await new Promise((resolve) => this.waiting.push(resolve));
      }
      this.state = 'running';
      for (const resolve of this.waiting.splice(0)) resolve();
    }
    async close() {
      this.state = 'closed';
    }
  };
  window.AudioBufferSourceNode = window.WaveShaperNode = class {
    constructor(speaker) {
      this.start = () => speaker.tones++;
    }
    connect() {}
  };
}

const speakers = (page) =>
  page.evaluate(() =>
    window.speakers.map(({ state, tones }) => `${state}, ${tones ? 'heard' : 'silent'}`),
  );

/** Makes a move with sound on, and then lets `change` befall the speaker. */
async function after(change, { start, page }) {
  await page.addInitScript(mockAudio);
  const game = await start({ ...BY_HAND, speed: 'fast', position: CHOICE });
  await game.press('menu', 'settings');
  await game.element.getByLabel('Sound').check();
  await game.press('close');
  await game.tap('m2 m5');
  await expect.poll(() => speakers(page)).toEqual(['running, heard']);
  await page.evaluate((change) => Object.assign(window.speakers[0], { tones: 0 }, change), change);
  await game.tap('a4 a3');
  return game;
}

for (const state of ['suspended', 'interrupted']) {
  test(`sound that is ${state} comes back with the next move`, async ({ start, page }) => {
    await after({ state }, { start, page });
    await expect.poll(() => speakers(page)).toEqual(['running, heard']);
  });
}

test('a speaker that refuses to resume is replaced', async ({ start, page }) => {
  const game = await after({ state: 'interrupted', manner: 'refuse' }, { start, page });
  await expect.poll(async () => (await speakers(page))[0]).toBe('closed, silent');
  await game.press('throw');
  await expect.poll(() => speakers(page)).toEqual(['closed, silent', 'running, heard']);
});

test('a speaker that waits for a tap gets it, and plays no old sounds', async ({ start, page }) => {
  const game = await after({ state: 'interrupted', manner: 'wait' }, { start, page });
  await page.waitForFunction(() => window.speakers[0].waiting.length > 0);
  await page.waitForTimeout(1200);
  await page.getByRole('heading', { name: 'An article' }).click();
  await expect.poll(() => speakers(page)).toEqual(['running, silent']);
  await game.press('throw');
  await expect.poll(() => speakers(page)).toEqual(['running, heard']);
});
