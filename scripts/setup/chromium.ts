import { chromium, type LaunchOptions } from '@playwright/test';
import { canRun, npm, run, which } from '../shell.ts';
import { provide } from './provide.ts';

/** The browser named by CHROMIUM, else one that is installed, else Playwright's own. */
const findChromium = (): string | undefined =>
  process.env.CHROMIUM ??
  which('chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable') ??
  [
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
    chromium.executablePath(),
  ].find(canRun);

/** Installs a browser if there is none, and says how to launch it. */
export function provideChromium(): LaunchOptions {
  provide({
    name: 'Chromium',
    version: 'stable',
    works: () => Boolean(findChromium()),
    routes: [
      {
        how: 'with apt-get',
        isOpen: process.getuid?.() === 0 && Boolean(which('apt-get')),
        install() {
          run('apt-get', 'update', '-qq');
          run('apt-get', 'install', '-qq', '--yes', '--no-install-recommends', 'chromium');
        },
      },
      {
        how: 'with Playwright',
        isOpen: true,
        install: () => npm('exec', '--', 'playwright', 'install', '--no-shell', 'chromium'),
      },
    ],
  });
  // Where there is no GPU, as in CI, emulating one is far slower than drawing without it.
  return { executablePath: findChromium(), args: ['--disable-gpu'] };
}
