import type { Table } from '#bindings/board.js';
import type { EngineClient } from '../engine/client.ts';
import type { Session } from './session.ts';

const PAUSE_SCALE = { slow: 1.8, normal: 1, fast: 0.45, instant: 0 };
const HANDED_OVER_SCALE = 0.1;
/** Without animation, the time that it took to watch a step is added to the pause. */
const STILL_PAUSE = 450;

/** Takes the table's automatic steps at a pace that a person can follow, and asks the engine. */
export class Pacer {
  private timer = 0;
  private asked: { table: Table; revision: number } | undefined;
  private client: EngineClient | undefined;

  constructor(private readonly session: Session) {}

  async engine(): Promise<EngineClient> {
    const { EngineClient } = await import('../engine/client.ts');
    const client = (this.client ??= new EngineClient());
    if (!this.session.board.isAwake)
      queueMicrotask(() => {
        client.release();
      });
    return client;
  }

  schedule(): void {
    const { board, dialog, settings, table, view } = this.session;
    const { next } = view;
    clearTimeout(this.timer);
    if (!board.isAwake || dialog || next.kind === 'input') return;
    if (next.kind === 'engine') {
      this.ask(next.level, next.seed);
      return;
    }
    // The game is under way, so the engine can load while the first dice roll. A failure is reported when it is needed.
    if (view.level && !view.verdict && !this.client)
      this.engine()
        .then((engine) => engine.warmUp())
        .catch(() => undefined);

    const scale = PAUSE_SCALE[settings.speed] * (view.handedOver ? HANDED_OVER_SCALE : 1);
    const pause = (next.pause + (board.isStill ? STILL_PAUSE : 0)) * scale;
    this.timer = window.setTimeout(() => {
      table.advance();
      this.session.update();
    }, board.timeToRest() + pause);
  }

  stop(): void {
    clearTimeout(this.timer);
    this.asked = undefined;
    this.client?.release();
  }

  private ask(level: number, seed: number): void {
    const { session } = this;
    const {
      table,
      view: { revision, position },
    } = session;
    if (this.asked?.table === table && this.asked.revision === revision) return;
    const asked = (this.asked = { table, revision });
    const isWanted = (): boolean => this.asked === asked && session.table === table;

    const retry = (): void => {
      this.asked = undefined;
      this.schedule();
    };
    this.engine()
      .then((engine) => engine.best(position, level, seed))
      .then((moves) => {
        if (isWanted()) {
          table.reply(revision, moves);
          session.update();
        }
        // The game may have been put aside meanwhile, and will then ask again.
        else if (this.asked === asked) this.asked = undefined;
      })
      .catch((why: unknown) => {
        if (!isWanted()) return;
        session.notify({ text: () => session.say('engine-failed'), retry });
        session.host.emit('daldosa-error', {
          message: `the computer player could not be loaded: ${String(why)}`,
        });
      });
  }
}
