// Serves dist/ on the port named by PORT, else on 8037, else on any that is free.
// A usual port would leave the game's service worker in front of whatever is served there next.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { startBroker } from './broker.ts';
import { dist } from './paths.ts';
import { serve } from './server.ts';

const { PORT } = process.env;
// Unless the folder names a relay, one of our own lets two windows play live.
const named = readFileSync(join(dist, 'relay.txt'), 'utf8');
const files = { 'relay.txt': `${named}\n${await startBroker()}\n` };
const server = await serve({ folder: dist, files, port: Number(PORT ?? 8037) }).catch(
  (error: unknown) => {
    if (PORT) throw error;
    return serve({ folder: dist, files });
  },
);
console.log(`Daldøsa is ready at ${server.url} (Ctrl+C stops it)`);
