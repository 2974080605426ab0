// The slow tests, which install the product: `npm run test:install` compiles the last commit from
// nothing, for minutes, and `npm run test:wordpress` sets up a WordPress.

import config from './playwright.config.js';

export default { ...config, testMatch: '*.slow.js', timeout: 3_600_000 };
