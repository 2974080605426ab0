// A plain static server on the loopback address: a missing file is a 404, and nothing is rewritten.

import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join, normalize } from 'node:path';

const types: Record<string, string> = {
  '.css': 'text/css',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.json': 'application/json',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.txt': 'text/plain; charset=utf-8',
  '.wasm': 'application/wasm',
  '.webmanifest': 'application/manifest+json',
};

export interface Hosting {
  folder: string;
  /** Any free port if absent. */
  port?: number;
  /** Where the folder appears, with a slash at each end. */
  base?: string;
  /** More headers for the file at a path; they may replace its content type. */
  headers?: (path: string) => Record<string, string>;
  /** Files that stand in front of the folder's, by their path under `base`. */
  files?: Record<string, string>;
}

export interface Server {
  /** The folder's address, ending in a slash. */
  url: string;
  close(): Promise<void>;
}

async function find(address: string, { folder, base = '/', files }: Hosting) {
  const pathname = decodeURIComponent(new URL(address, 'http://localhost').pathname);
  if (!pathname.startsWith(base)) throw new Error('Outside the site');
  const path = pathname.replace(/\/$/, '/index.html').slice(base.length);
  // Normalised as if from the root, a path cannot climb out of the folder.
  return { path, body: files?.[path] ?? (await readFile(join(folder, normalize(`/${path}`)))) };
}

export async function serve(hosting: Hosting): Promise<Server> {
  const server = createServer((request, response) => {
    find(request.url ?? '/', hosting).then(
      ({ path, body }) => {
        const type = types[extname(path)] ?? 'application/octet-stream';
        response.writeHead(200, { 'content-type': type, ...hosting.headers?.(path) }).end(body);
      },
      () => response.writeHead(404, { 'content-type': 'text/plain' }).end('Not found'),
    );
  });
  await once(server.listen(hosting.port ?? 0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  return {
    url: `http://127.0.0.1:${port}${hosting.base ?? '/'}`,
    async close() {
      if (!server.listening) return;
      server.close();
      server.closeAllConnections();
      await once(server, 'close');
    },
  };
}
