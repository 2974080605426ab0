import type { ReplayView, Speed } from '#bindings/board.js';
import type { Context } from '../../ui/context.ts';
import { windowOf } from '../../ui/page.ts';
import { overflows } from '../../ui/prose.ts';

/** The milliseconds from a throw's last move to the next throw. */
const PAUSES: Record<Speed, number> = { slow: 1600, normal: 1000, fast: 500, instant: 300 };

/** A comment gets time to be noticed, and to be read at about 170 words a minute. */
const READING = { start: 1500, character: 60 };

/** Steps through a replay by itself, for as long as the reader only watches. */
export class Autoplay {
  /** The step that it has gone to, while it plays. Any other is the reader's own. */
  private step: number | undefined;
  private timer: number | undefined;
  private watching: AbortController | undefined;

  constructor(private readonly context: Context) {}

  get isPlaying(): boolean {
    return this.step !== undefined;
  }

  toggle({ first, last, step }: ReplayView): void {
    if (this.isPlaying) {
      this.pause();
      return;
    }
    this.watchSight();
    this.go(step < last ? step + 1 : first);
  }

  /** Runs before each render of the replay. */
  follow({ last, line, preface, speed, step }: ReplayView): void {
    const { arriving, page } = this.context.screen;
    if (step !== this.step || step === last || page) this.stop();
    if (!this.isPlaying || arriving !== undefined || this.timer !== undefined) return;
    const comment = line ? line.comment : preface;
    const reading = comment ? READING.start + READING.character * comment.length : 0;
    this.after(PAUSES[speed], () => {
      // A comment that must be scrolled or opened is read at the reader's own pace.
      if (comment && overflows(this.context.frame)) this.pause();
      else this.after(reading, () => this.go(step + 1));
    });
  }

  private after(delay: number, action: () => void): void {
    this.timer = window.setTimeout(() => {
      if (this.context.screen.mode.kind === 'replay') action();
      else this.stop();
    }, delay);
  }

  private go(step: number): void {
    [this.step, this.timer] = [step, undefined];
    this.context.send({ replay: { seek: step } });
  }

  private pause(): void {
    this.stop();
    this.context.send('refresh');
  }

  private stop(): void {
    clearTimeout(this.timer);
    this.watching?.abort();
    this.step = this.timer = this.watching = undefined;
  }

  /** Pauses when the board is scrolled away or removed, or its tab is hidden. */
  private watchSight(): void {
    const board = this.context.canvas.element;
    const { signal } = (this.watching = new AbortController());
    board.ownerDocument.addEventListener('visibilitychange', () => this.pause(), { signal });
    const observer = new (windowOf(board).IntersectionObserver)((entries) => {
      if (!entries.at(-1)?.isIntersecting) this.pause();
    });
    observer.observe(board);
    signal.addEventListener('abort', () => observer.disconnect());
  }
}
