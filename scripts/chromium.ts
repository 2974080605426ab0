import type { LaunchOptions } from '@playwright/test';
import { which } from './shell.ts';

/** The browser named by CHROMIUM, else one on the PATH, else Playwright's own. */
export const launchOptions = (): LaunchOptions => ({
  executablePath:
    process.env.CHROMIUM ??
    which('chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'),
});
