// Runs Mosquitto on the loopback address with the configuration that we ship, for tests and benchmarks.

import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { root } from './paths.ts';
import { freePort, waitForPort } from './ports.ts';
import { canRun, which } from './shell.ts';

export const program = which('mosquitto') ?? ['/usr/sbin/mosquitto'].find(canRun);

/** Other values for settings that the configuration has, so that a test can reach them. */
type Limits = Record<string, number>;

export class Mosquitto {
  private child: ChildProcess | undefined;
  private folder = '';

  private constructor(
    readonly port: number,
    private readonly limits: Limits,
  ) {}

  static async start(limits: Limits = {}): Promise<Mosquitto> {
    const broker = new Mosquitto(await freePort(), limits);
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
      .replace(
        /^(\w+) (\d+)$/gm,
        (_, name: string, value: string) => `${name} ${this.limits[name] ?? value}`,
      )
      .replace(/\/etc\/mosquitto|\/var\/lib\/mosquitto/g, folder);
    writeFileSync(join(folder, 'mosquitto.conf'), settings);
    const child = (this.child = spawn(program, ['-c', join(folder, 'mosquitto.conf')], {
      stdio: 'ignore',
    }));
    if (!(await waitForPort(this.port, child)))
      throw new Error('Mosquitto did not start with relay/mosquitto.conf.');
  }

  async kill(): Promise<void> {
    if (this.child?.kill('SIGKILL')) await once(this.child, 'exit');
    if (this.folder) rmSync(this.folder, { recursive: true, force: true });
    this.child = undefined;
  }
}
