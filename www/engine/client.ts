import type { Advice, Debrief, Ranking } from '#bindings/coach.js';
import { Connection } from './connection.ts';
import type { Questions } from './protocol.ts';

/** How long an unused engine lives on, so that an element that is only being moved keeps it. */
const LINGER_MS = 1000;

/** All the elements on a page share one engine. */
let shared: Promise<Connection> | undefined;
const users = new Set<EngineClient>();

/** One element's access to the shared engine. */
export class EngineClient {
  /** The level and position of the last warm-up, which need not be repeated. */
  private prepared = '';

  /** Starts the download ahead of need. A failure is left for the first real question to find. */
  warmUp(position: string, level: number): void {
    const wanted = `${level} ${position}`;
    if (wanted === this.prepared) return;
    this.prepared = wanted;
    this.ask('prepare', { position, level }).catch(() => undefined);
  }

  async best(position: string, level: number, seed: number): Promise<string[]> {
    return (await this.ask('best', { position, level, seed })).split(' ');
  }

  hint(position: string): Promise<Advice> {
    return this.ask('hint', { position });
  }

  rank(position: string): Promise<Ranking> {
    return this.ask('rank', { position });
  }

  /** Reviews a game, telling its progress from 0 to 1. It gives nothing if `goOn` says to stop. */
  async review(record: string, goOn: (progress: number) => boolean): Promise<Debrief | undefined> {
    const connection = await this.connection();
    const review = await connection.ask('review', { record });
    let step: number | Debrief = 0;
    while (typeof step === 'number' && goOn(step))
      step = await connection.ask('reviewStep', { review });
    await connection.ask('dropReview', { review });
    return typeof step === 'number' ? undefined : step;
  }

  /** Stops the engine if no other element uses it. */
  release(): void {
    this.prepared = '';
    if (!users.delete(this)) return;
    setTimeout(() => {
      if (users.size > 0) return;
      shared?.then(
        (connection) => connection.close(),
        () => undefined,
      );
      shared = undefined;
    }, LINGER_MS);
  }

  /** A phone may kill a worker silently, so a question to a stopped one is retried on a new one. */
  async ask<Kind extends 'prepare' | 'best' | 'hint' | 'rank' | 'rollOut'>(
    kind: Kind,
    question: Questions[Kind]['ask'],
  ) {
    const connection = await this.connection();
    return connection.ask(kind, question).catch(async (why: unknown) => {
      if (!connection.closed || !users.has(this)) throw why;
      return (await this.connection()).ask(kind, question);
    });
  }

  async connection(): Promise<Connection> {
    users.add(this);
    const opening = (shared ??= Connection.open());
    const forget = (): void => {
      if (shared === opening) shared = undefined;
    };
    const connection = await opening.catch((why: unknown) => {
      forget();
      throw why;
    });
    if (!connection.closed) return connection;
    forget();
    return this.connection();
  }
}
