// Runs Mosquitto on the loopback address with the configuration that we ship, for tests and benchmarks.

import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { type AddressInfo, connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { root } from './paths.ts';
import { canRun, which } from './shell.ts';

export const program = which('mosquitto') ?? ['/usr/sbin/mosquitto'].find(canRun);

async function freePort(): Promise<number> {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

export class Mosquitto {
  private child: ChildProcess | undefined;
  private folder = '';

  private constructor(private readonly port: number) {}

  static async start(): Promise<Mosquitto> {
    const broker = new Mosquitto(await freePort());
    await broker.restart();
    return broker;
  }

  get address(): string {
    return `ws://127.0.0.1:${this.port}`;
  }

  /** Starts it on the same port, with nothing kept. */
  async restart(): Promise<void> {
    if (!program) throw new Error('Mosquitto is not installed.');
    await this.kill();
    const folder = (this.folder = mkdtempSync(join(tmpdir(), 'daldosa-relay-')));
    // Started by root, it runs as a user of its own.
    chmodSync(folder, 0o777);
    copyFileSync(join(root, 'relay', 'daldosa.acl'), join(folder, 'daldosa.acl'));
    const settings = readFileSync(join(root, 'relay', 'mosquitto.conf'), 'utf8')
      .replace('listener 9037', `listener ${this.port}`)
      .replace(/\/etc\/mosquitto|\/var\/lib\/mosquitto/g, folder);
    writeFileSync(join(folder, 'mosquitto.conf'), settings);
    const child = (this.child = spawn(program, ['-c', join(folder, 'mosquitto.conf')], {
      stdio: 'ignore',
    }));
    for (let tries = 0; tries < 100 && child.exitCode === null; tries++) {
      const socket = connect(this.port, '127.0.0.1');
      const isUp = await once(socket, 'connect').then(Boolean, () => false);
      socket.destroy();
      if (isUp) return;
      await sleep(100);
    }
    throw new Error('Mosquitto did not start with relay/mosquitto.conf.');
  }

  async kill(): Promise<void> {
    if (this.child?.kill('SIGKILL')) await once(this.child, 'exit');
    if (this.folder) rmSync(this.folder, { recursive: true, force: true });
    this.child = undefined;
  }
}
