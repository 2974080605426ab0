import type { Table } from '#bindings/board.js';
import type { Notice } from './activity.ts';
import { asError } from './faults.ts';
import type { Session } from './session.ts';

const PAUSE_SCALE = { slow: 1.8, normal: 1, fast: 0.45, instant: 0 };
const HANDED_OVER_SCALE = 0.2;
/** Without animation, the time that it took to watch a step is added to the pause. */
const STILL_PAUSE = 450;

/** Takes the table's automatic steps at a pace that a person can follow, and asks the engine. */
export class Pacer {
  private timer = 0;
  private asked: { table: Table; revision: number } | undefined;
  private readonly failure: Notice = {
    text: () => this.session.say('engine-failed'),
    retry: () => this.schedule(),
  };

  constructor(private readonly session: Session) {}

  schedule(): void {
    const { board, dialog, settings, table, view } = this.session;
    const { next } = view;
    clearTimeout(this.timer);
    if (!board.isAwake || dialog || next.kind === 'input') return;
    if (next.kind === 'engine') {
      void this.ask(next.level, next.seed);
      return;
    }
    // The game is under way, so the engine can load while the first dice roll.
    if (view.level && !view.verdict) this.session.engine.warmUp();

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
  }

  private async ask(level: number, seed: number): Promise<void> {
    const { session } = this;
    const { table, view } = session;
    if (this.asked?.table === table && this.asked.revision === view.revision) return;
    const asked = (this.asked = { table, revision: view.revision });
    const reply = await session.engine.best(view.position, level, seed).catch(asError);
    if (this.asked !== asked) return;
    // After a failure, or once a game that was put aside comes back, the next update asks again.
    this.asked = undefined;
    if (session.table !== table) return;

    if (reply instanceof Error) {
      session.notify(this.failure);
      session.host.emit('daldosa-error', {
        message: `the computer player failed: ${reply.message}`,
      });
    } else {
      if (session.notice === this.failure) session.notice = undefined;
      table.reply(view.revision, reply);
      session.update();
    }
  }
}
