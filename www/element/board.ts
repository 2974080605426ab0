import { Board, type News, type Places, type Table } from '#bindings/board.js';
import type { Session } from './session.ts';

const DARK = '(prefers-color-scheme: dark)';
const STILL = '(prefers-reduced-motion: reduce)';
const FORCED = '(forced-colors: active)';

const matches = (query: string): boolean => matchMedia(query).matches;

/** The canvas: its size, its colours and its frames. It asks for a frame only while something moves. */
export class BoardView {
  readonly canvas = document.createElement('canvas');
  /** Wears the board's colours, so that the site's custom properties can be read off it. */
  readonly swatch = document.createElement('i');
  /** Where the holes and controls lie, once the canvas has a size. */
  places: Places | undefined;
  private board: Board | undefined;
  private frame = 0;
  private watching: AbortController | undefined;
  private readonly resizes = new ResizeObserver(() => this.resize());

  constructor(private readonly session: Session) {
    this.swatch.className = 'swatch';
    // A phone may take a canvas's memory away. Only what changes is painted, so all must be again.
    this.canvas.addEventListener('contextrestored', () => {
      if (!this.board) return;
      this.sleep();
      this.wake();
    });
    // The swatch's colours have a transition, which is the only way to hear of a changed property.
    this.swatch.addEventListener('transitionend', () => this.restyle());
  }

  get isAwake(): boolean {
    return this.board !== undefined;
  }

  get isStill(): boolean {
    return matches(STILL);
  }

  get isDark(): boolean {
    const { theme } = this.session.settings;
    return theme === 'auto' ? matches(DARK) : theme === 'dark';
  }

  wake(): void {
    if (this.board) return;
    this.board = new Board(this.canvas);
    this.session.render();
    this.board.show(this.session.table, 0, true);
    this.resizes.observe(this.canvas);
    this.watchMedia();
    this.restyle();
    this.resize();
  }

  sleep(): void {
    cancelAnimationFrame(this.frame);
    this.frame = 0;
    this.resizes.disconnect();
    this.watching?.abort();
    this.board?.free();
    this.board = undefined;
    this.canvas.width = 0;
  }

  /** Lets the picture follow the table, and tells what has happened there. */
  show(table: Table, { catchUp, cut }: { catchUp: boolean; cut: boolean }): News[] {
    const {
      board,
      session: { settings, view },
    } = this;
    if (!board) return [];
    const speed = this.isStill || view.handedOver ? 'instant' : settings.speed;
    board.configure(speed, this.session.showsFigure);
    if (catchUp) board.skip();
    const news = board.show(table, performance.now(), cut);
    this.places &&= board.places();
    if (settings.sound && news.length > 0) this.sound(board);
    this.requestFrame();
    return news;
  }

  /** Milliseconds until nothing moves. */
  timeToRest(): number {
    return Math.max(0, (this.board?.endsAt() ?? 0) - performance.now());
  }

  holeAt({ offsetX, offsetY }: MouseEvent): string | undefined {
    return this.board?.holeAt(offsetX, offsetY);
  }

  /** The movable peg whose head is under a real pointer, on the canvas or on a hole's button. */
  headAt({ isTrusted, detail, type, target, offsetX, offsetY }: MouseEvent): string | undefined {
    const byKey = type === 'click' && detail === 0;
    if (!isTrusted || byKey || !(target instanceof HTMLElement)) return undefined;
    return this.board?.headAt(target.offsetLeft + offsetX, target.offsetTop + offsetY);
  }

  /** Holds the peg from a hole at the pointer, or lets go of it. */
  drag(hole: string | undefined, { offsetX, offsetY }: MouseEvent): void {
    this.board?.drag(hole, offsetX, offsetY);
    this.requestFrame();
  }

  restyle(): void {
    this.session.host.frame.dataset['theme'] = this.isDark ? 'dark' : 'light';
    if (!this.board) return;
    const { color, borderTopColor, outlineColor } = getComputedStyle(this.swatch);
    this.board.restyle(
      rgb(color),
      rgb(borderTopColor),
      rgb(outlineColor),
      this.isDark,
      matches(FORCED),
    );
    this.requestFrame();
  }

  private resize(): void {
    const { board, canvas } = this;
    if (!board) return;
    board.resize(canvas.clientWidth, canvas.clientHeight);
    this.places = board.places();
    // At once, since the browser would otherwise show the old picture stretched for a frame.
    board.paint(performance.now(), devicePixelRatio);
    this.session.render();
  }

  private watchMedia(): void {
    this.watching?.abort();
    const { signal } = (this.watching = new AbortController());
    const follow = (): void => {
      this.watchMedia();
      this.restyle();
    };
    for (const query of [DARK, FORCED, `(resolution: ${String(devicePixelRatio)}dppx)`]) {
      matchMedia(query).addEventListener('change', follow, { signal });
    }
  }

  private requestFrame(): void {
    if (!this.board) return;
    this.frame ||= requestAnimationFrame(() => {
      this.frame = 0;
      const now = performance.now();
      this.board?.paint(now, devicePixelRatio);
      if (now < (this.board?.endsAt() ?? 0)) this.requestFrame();
      // The finish waits for the last capture.
      else if (this.session.view.winner) this.session.render();
    });
  }

  private sound(board: Board): void {
    const cues = board.cues();
    // Sound is an ornament: a game goes on in silence if it cannot load.
    import('./sound.ts').then(
      ({ play }) => play(cues),
      () => undefined,
    );
  }
}

/** A computed colour, `rgb(…)` or `color(srgb …)`, as 0xRRGGBB. */
function rgb(colour: string): number {
  const scale = colour.startsWith('color') ? 255 : 1;
  const channels = colour.match(/-?[\d.]+(e-\d+)?/g)?.slice(0, 3) ?? [];
  const byte = (channel: string): number =>
    Math.min(255, Math.max(0, Math.round(Number(channel) * scale)));
  return channels.reduce((packed, channel) => packed * 256 + byte(channel), 0);
}
