// `npm run test:install`: each of these tests compiles the last commit from nothing, for minutes.

import config from './playwright.config.js';

export default { ...config, testMatch: 'install.slow.js', timeout: 3_600_000 };
