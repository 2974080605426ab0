// Serves dist/ on the port named by PORT, else on 8080, else on any that is free.

import { dist } from './paths.ts';
import { serve } from './server.ts';

const { PORT } = process.env;
const server = await serve({ folder: dist, port: Number(PORT ?? 8080) }).catch((error: unknown) => {
  if (PORT) throw error;
  return serve({ folder: dist });
});
console.log(`Daldøsa is ready at ${server.url} (Ctrl+C stops it)`);
