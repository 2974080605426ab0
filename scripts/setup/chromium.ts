import { chromium, type LaunchOptions } from '@playwright/test';
import { canRun, which } from '../shell.ts';

/**
 * The browser named by CHROMIUM, else one that is installed, else Playwright's own. The headless
 * shell comes first, since it runs the tests in half the time.
 */
const findChromium = (): string | undefined =>
  process.env.CHROMIUM ??
  which(
    'chromium-headless-shell',
    'chromium',
    'chromium-browser',
    'google-chrome',
    'google-chrome-stable',
  ) ??
  [
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
    chromium.executablePath(),
  ].find(canRun);

/** Says how to launch the browser. Installing one is left to the machine's owner. */
export function provideChromium(): LaunchOptions {
  const executablePath = findChromium();
  if (!executablePath) {
    throw new Error(
      'Chromium or Chrome is missing. Install one, with `apt-get install chromium` on Debian or ' +
        '`npx playwright install chromium` anywhere, or give its path in CHROMIUM.',
    );
  }
  // Where there is no GPU, as in CI, emulating one is far slower than drawing without it.
  return { executablePath, args: ['--disable-gpu'] };
}
