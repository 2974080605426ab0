// A static server on the loopback address. Unless it is told to act like a certain host, a missing
// file is a 404 and nothing is rewritten.

import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join, normalize } from 'node:path';
import { gzipSync } from 'node:zlib';
import { hosts, type Answer } from './hosts.ts';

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
  /** Whether to compress every answer. */
  gzip?: boolean;
  /** The host whose way with addresses to follow. */
  like?: keyof typeof hosts;
}

export interface Server {
  /** The folder's address, ending in a slash. */
  url: string;
  close(): Promise<void>;
}

async function find(address: string, hosting: Hosting): Promise<Answer> {
  const { folder, base = '/', files, like = 'plain' } = hosting;
  const { pathname, search } = new URL(address, 'http://localhost');
  const read = async (wanted: string) => {
    if (!wanted.startsWith(base)) return undefined;
    const path = wanted.slice(base.length);
    // Normalised as if from the root, a path cannot climb out of the folder.
    const onDisk = join(folder, normalize(`/${path}`));
    const body = files?.[path] ?? (await readFile(onDisk).catch(() => undefined));
    return body === undefined ? undefined : { path, body };
  };
  const answer = await hosts[like](decodeURIComponent(pathname), read);
  if (!answer) throw new Error('No such file');
  return 'movedTo' in answer ? { movedTo: encodeURI(answer.movedTo) + search } : answer;
}

export async function serve(hosting: Hosting): Promise<Server> {
  const server = createServer((request, response) => {
    find(request.url ?? '/', hosting).then(
      (answer) => {
        if ('movedTo' in answer) return response.writeHead(308, { location: answer.movedTo }).end();
        const { path, body } = answer;
        const type = types[extname(path)] ?? 'application/octet-stream';
        const headers = { 'content-type': type, ...hosting.headers?.(path) };
        if (hosting.gzip) response.setHeader('content-encoding', 'gzip');
        return response.writeHead(200, headers).end(hosting.gzip ? gzipSync(body) : body);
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
