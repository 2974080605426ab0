// An MQTT broker over WebSocket on the loopback address, for trying live games.

import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { Aedes } from 'aedes';
import { createWebSocketStream, WebSocketServer } from 'ws';

/** Starts a broker on any free port, and gives its address. It runs until the process ends. */
export async function startBroker(): Promise<string> {
  const broker = await Aedes.createBroker();
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0, maxPayload: 1 << 14 });
  server.on('connection', (socket) => broker.handle(createWebSocketStream(socket)));
  await once(server, 'listening');
  return `ws://127.0.0.1:${(server.address() as AddressInfo).port}`;
}
