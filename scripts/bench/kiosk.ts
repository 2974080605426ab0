// A day of visitors at a kiosk, on a clock that runs as fast as the page can follow. It prints the
// memory in use after each hour.

import { chromium, type Page } from '@playwright/test';
import { dist } from '../paths.ts';
import { serve } from '../server.ts';
import { provideChromium } from '../setup/chromium.ts';
import { report } from './report.ts';

const [HOURS, VISITORS_AN_HOUR, PATIENCE] = [10, 20, 60];
const WELCOME_SECONDS = 20;

/** Runs in the page: one visitor, who picks a language, tries something and plays some throws. */
async function visit(number: number): Promise<void> {
  const game = document.querySelector('daldosa-game');
  const find = (selector: string) => game?.shadowRoot?.querySelector<HTMLElement>(selector);
  const press = (...actions: string[]) => {
    for (const action of actions) find(`[data-action="${action}"]`)?.click();
  };
  if (!game || !find('.greeting')) throw new Error(`Visitor ${number} met no welcome.`);
  find(`.tongues :nth-child(${(number % 5) + 1})`)?.click();
  press(['begin', 'pair', 'lessons'][number % 3] ?? '');
  for (let step = 0; step < 60 && number % 3 < 2; step++) {
    const [move] = game.moves;
    if (move) game.play(move);
    else if (!find('.finish') && /^\S*a.*b|^\S*b.*a/i.test(game.position)) game.throwDice();
    if (step % 20 === 19) press('hint');
  }
  press(
    'menu',
    ...([['game', 'analyse'], ['puzzles'], ['game', 'moves'], ['settings']][number % 4] ?? []),
  );
  await Promise.resolve();
}

/** Runs in the page, before its scripts: notes every WebAssembly memory. */
function watchMemories(): void {
  const { instantiate } = WebAssembly;
  const memories: WebAssembly.Memory[] = [];
  Object.assign(window, { memories });
  Object.assign(WebAssembly, {
    async instantiate(bytes: BufferSource, imports: WebAssembly.Imports) {
      const made = await instantiate(bytes, imports);
      const { memory } = made.instance.exports;
      if (memory instanceof WebAssembly.Memory) memories.push(memory);
      return made;
    },
  });
}

async function measure(page: Page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('HeapProfiler.collectGarbage');
  const { usedSize } = await devtools.send('Runtime.getHeapUsage');
  const { jsEventListeners: listeners, nodes } = await devtools.send('Memory.getDOMCounters');
  await devtools.detach();
  const wasm = await page.evaluate<number>('memories[0].buffer.byteLength');
  return { heapKB: Math.round(usedSize / 1000), wasmKB: Math.round(wasm / 1000), nodes, listeners };
}

const server = await serve({ folder: dist });
const browser = await chromium.launch(provideChromium());
const page = await browser.newPage({ serviceWorkers: 'block' });
// tsx wraps named functions in a helper of this name.
await page.addInitScript('globalThis.__name = (it) => it');
await page.addInitScript(watchMemories);
await page.clock.install();
await page.goto(`${server.url}embed.html?kiosk=${PATIENCE}&opponent=2`, {
  waitUntil: 'networkidle',
});

const hours = [];
for (let number = 0; number < HOURS * VISITORS_AN_HOUR; number++) {
  await page.evaluate(visit, number);
  await page.clock.runFor(500);
  await page.clock.fastForward(PATIENCE * 1000);
  for (let second = 0; second < WELCOME_SECONDS; second++) await page.clock.fastForward(1000);
  if ((number + 1) % VISITORS_AN_HOUR === 0) hours.push(await measure(page));
}
console.table(hours);
const total = (hour = { heapKB: 0, wasmKB: 0 }) => hour.heapKB + hour.wasmKB;
// The first hours go to loading and compiling.
report(
  'Growth over the second half of the day',
  total(hours.at(-1)) - total(hours[HOURS / 2 - 1]),
  200,
  'KB',
);
await Promise.all([browser.close(), server.close()]);
