// Just enough WebDriver for the installed Firefox and WebKit, which Playwright cannot drive.

import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { floor } from '../../../scripts/build/targets.ts';
import { freePort } from '../../../scripts/ports.ts';
import { fromConda, fromCrate, provide } from '../../../scripts/setup/provide.ts';
import { outputOf, which } from '../../../scripts/shell.ts';
import { expect } from './fixtures.js';

const newestFirefox = which('firefox-esr', 'firefox');
const oldestVersion = floor.find(({ name }) => name === 'firefox').version;

/** The floor's Firefox, from the PATH or the tool cache. It is fetched only if `mayFetch`. */
function oldestFirefox(mayFetch) {
  const { PATH } = process.env;
  try {
    provide({
      name: 'firefox',
      version: oldestVersion,
      works: () => outputOf('firefox', '--version').includes(` ${oldestVersion}.`),
      routes: mayFetch ? [fromConda(`firefox=${oldestVersion}`)] : [],
    });
    const found = which('firefox');
    // conda-forge's is a script, and geckodriver wants the program.
    const program = join(dirname(found), 'FirefoxApp', 'firefox');
    return existsSync(program) ? program : found;
  } catch (cause) {
    if (mayFetch) throw new Error('See docs/browsers.md for what this Firefox needs.', { cause });
  } finally {
    // Or a later worker would take it for the newest.
    process.env.PATH = PATH;
  }
}

const firefox = (find) => ({
  isInstalled: () => Boolean(find(false)),
  async driver(port) {
    provide({
      name: 'geckodriver',
      version: '0.37',
      works: () => Boolean(which('geckodriver')),
      routes: [fromConda('geckodriver=0.37'), ...fromCrate('geckodriver@0.37.1', 'geckodriver')],
    });
    return ['geckodriver', `--port=${port}`, `--websocket-port=${await freePort()}`];
  },
  capabilities: ({ isDark }) => ({
    'moz:firefoxOptions': {
      binary: find(true),
      args: ['-headless'],
      prefs: { 'ui.systemUsesDarkTheme': Number(isDark) },
    },
  }),
});

export const OLDEST = `Firefox ${oldestVersion}`;

export const browsers = {
  [OLDEST]: firefox(oldestFirefox),
  Firefox: firefox(() => newestFirefox),
  WebKit: {
    isInstalled: () => Boolean(which('WebKitWebDriver') && which('xvfb-run')),
    driver: (port) => [
      'xvfb-run',
      '--auto-servernum',
      '--server-args=-screen 0 1280x900x24',
      'WebKitWebDriver',
      `--port=${port}`,
    ],
    capabilities: () => ({}),
  },
};

/** Starts a browser, hands `work` the means to drive it, and stops it again. */
export async function drive({ driver, capabilities }, work, { isDark = false } = {}) {
  const alwaysMatch = capabilities({ isDark });
  const port = await freePort();
  const [program, ...args] = await driver(port);
  // In a group of its own, so that the display and the browser stop with it.
  const { pid } = spawn(program, args, { detached: true, stdio: 'ignore' });
  const send = async (method, path, body) => {
    const address = `http://127.0.0.1:${port}/${path}`;
    const headers = { 'content-type': 'application/json' };
    const response = await fetch(address, { method, headers, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  try {
    await expect(() => send('GET', 'status')).toPass({ timeout: 30_000 });
    const { sessionId } = await send('POST', 'session', {
      capabilities: { alwaysMatch },
    });
    const post = (path, body) => send('POST', `session/${sessionId}/${path}`, body);
    /** Calls a function in the page, with the game and `value`. */
    const evaluate = (callback, value = null) =>
      post('execute/sync', {
        script: `return (${callback})(document.querySelector('daldosa-game'), arguments[0])`,
        args: [value],
      });
    const click = async (selector) => {
      const { x, y } = await evaluate((game, part) => {
        const { x, y, width, height } = game.shadowRoot.querySelector(part).getBoundingClientRect();
        return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
      }, selector);
      const actions = [
        { type: 'pointerMove', x, y, duration: 0 },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ];
      await post('actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
    };
    await post('window/rect', { width: 1100, height: 860 });
    const screenshot = async () =>
      Buffer.from(await send('GET', `session/${sessionId}/screenshot`), 'base64');
    await work({ goto: (url) => post('url', { url }), evaluate, click, screenshot });
    await send('DELETE', `session/${sessionId}`);
  } finally {
    process.kill(-pid);
  }
}
