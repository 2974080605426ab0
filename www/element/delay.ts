import { arrived } from '../platform/download.ts';
import type { Context } from '../ui/context.ts';

/** A wait is told of after so many milliseconds, and again as often. */
const BEAT = 1000;

/** What the player is waiting for from the network or the engine, so that no wait goes untold. */
export class Delay {
  private count = 0;
  private timer = 0;
  private isLong = false;

  constructor(private readonly context: Context) {}

  /** Nothing, until a wait has gone on for long enough to be noticed. */
  get words(): string | undefined {
    const [{ say }, size] = [this.context, Math.round(arrived.bytes / 1000)];
    if (!this.isLong) return undefined;
    return size > 0 ? say('loading-size', { size }) : say('loading');
  }

  async watch<Value>(work: Promise<Value>): Promise<Value> {
    if (this.count++ === 0) {
      this.timer = window.setInterval(() => {
        this.isLong = true;
        this.context.send('refresh');
      }, BEAT);
    }
    try {
      return await work;
    } finally {
      if (--this.count === 0) {
        clearInterval(this.timer);
        this.isLong = false;
      }
    }
  }
}
