import { dist } from '../../../scripts/paths.ts';
import { serve } from '../../../scripts/server.ts';

/** Serves dist/ on a free port for the whole run, as every test's `baseURL`. */
export default async function serveDist() {
  const server = await serve({ folder: dist });
  process.env.PLAYWRIGHT_TEST_BASE_URL = server.url;
  return () => server.close();
}
