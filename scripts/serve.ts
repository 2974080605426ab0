// Serves dist/ on the port named by PORT, else on 8037, else on any that is free.
// A usual port would leave the game's service worker in front of whatever is served there next.

import { dist } from './paths.ts';
import { serve } from './server.ts';

const { PORT } = process.env;
const server = await serve({ folder: dist, port: Number(PORT ?? 8037) }).catch((error: unknown) => {
  if (PORT) throw error;
  return serve({ folder: dist });
});
console.log(`Daldøsa is ready at ${server.url} (Ctrl+C stops it)`);
