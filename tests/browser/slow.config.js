// The slow tests: `npm run test:install` compiles the last commit from nothing, for minutes,
// `npm run test:wordpress` sets up a WordPress, and `npm run test:memory` plays hundreds of games.

import config from './playwright.config.js';

export default { ...config, testMatch: '*.slow.js', timeout: 3_600_000 };
