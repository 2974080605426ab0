import { defineConfig } from '@playwright/test';
import { provideChromium } from '../../scripts/setup/chromium.ts';

export default defineConfig({
  testMatch: '*.spec.js',
  outputDir: '../../target/test-results',
  globalSetup: './support/serve-dist.js',
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    launchOptions: provideChromium(),
    locale: 'en-GB',
    // Requests that a service worker answers cannot be routed. The offline tests allow it.
    serviceWorkers: 'block',
  },
});
