import { loadChunk } from '../platform/chunks.ts';
import { download, PATIENCE } from '../platform/download.ts';
import { fileAt } from '../platform/site.ts';
import { fetchFile, NAMES } from './files.ts';
import type { Kind, Questions, Reply, Request } from './protocol.ts';
import workerPath from './worker.ts?chunk';

const workerAddress = fileAt(workerPath);
/** An answer takes some milliseconds, so an engine that is silent for this many has stopped. */
const SILENCE = 5000;

/** A running engine, in a worker or else on the main thread. */
export class Connection {
  /** Set once it can answer no more. */
  closed = false;
  private readonly waiting = new Map<number, (reply: Reply) => void>();
  private nextId = 0;
  private send: ((request: Request) => void) | undefined;
  private worker: Worker | undefined;

  static async open(): Promise<Connection> {
    // Most engines are started to play, and this saves a round trip.
    fetchFile('player').catch(() => undefined);
    const start = async (
      attach: (connection: Connection) => Promise<void>,
    ): Promise<Connection> => {
      const connection = new Connection();
      try {
        await attach(connection);
        await connection.ask('start', {});
        return connection;
      } catch (why) {
        connection.close();
        throw why;
      }
    };
    return start((connection) => connection.attachWorker()).catch(() =>
      start((connection) => connection.attachMainThread()),
    );
  }

  async ask<K extends Kind>(
    kind: K,
    question: Questions[K]['ask'],
  ): Promise<Questions[K]['answer']> {
    const reply = await this.exchange(kind, question);
    if ('answer' in reply) return reply.answer as Questions[K]['answer'];
    if ('error' in reply) throw new Error(reply.error);
    await Promise.all(reply.lacks.map((name) => this.supply(name)));
    return this.ask(kind, question);
  }

  /** Fetches all that any question can need. */
  async stock(): Promise<void> {
    await Promise.all(NAMES.map((name) => this.supply(name)));
  }

  private async supply(name: string): Promise<void> {
    await this.ask('take', { name, content: await fetchFile(name) });
  }

  private exchange(kind: Kind, question: object): Promise<Reply> {
    return new Promise((resolve) => {
      if (this.closed) throw new Error('the engine has stopped');
      const id = this.nextId++;
      const watch = setTimeout(() => this.close(), kind === 'start' ? PATIENCE : SILENCE);
      this.waiting.set(id, (reply) => {
        clearTimeout(watch);
        resolve(reply);
      });
      this.send?.({ id, kind, ...question } as Request);
    });
  }

  close(): void {
    this.closed = true;
    this.worker?.terminate();
    for (const id of this.waiting.keys()) this.receive({ id, error: 'the engine has stopped' });
  }

  private receive(reply: Reply): void {
    this.waiting.get(reply.id)?.(reply);
    this.waiting.delete(reply.id);
  }

  private async attachWorker(): Promise<void> {
    // A worker's script must come from the page's own origin, which a blob does.
    const foreign = workerAddress.origin !== location.origin;
    const blob =
      foreign &&
      URL.createObjectURL(new Blob([await download(workerAddress)], { type: 'text/javascript' }));
    const worker = (this.worker = new Worker(blob || workerAddress, { type: 'module' }));
    const release = (): void => {
      if (blob) URL.revokeObjectURL(blob);
    };
    worker.onmessage = ({ data }: MessageEvent<Reply>): void => {
      release();
      this.receive(data);
    };
    worker.onerror = worker.onmessageerror = (event: Event): void => {
      event.preventDefault();
      release();
      this.close();
    };
    this.send = (request) => worker.postMessage(request);
  }

  private async attachMainThread(): Promise<void> {
    const { reply } = await loadChunk<typeof import('./worker.ts')>(workerPath);
    // Each question is a task of its own, so the page can draw in between.
    this.send = (request) =>
      setTimeout(() => void reply(request).then((answer) => this.receive(answer)));
  }
}
