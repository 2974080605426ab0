import type { Session } from '#bindings/board.js';
import type { Context } from '../ui/context.ts';
import { windowOf } from '../ui/page.ts';
import { watchScale } from './scale.ts';

const DARK = '(prefers-color-scheme: dark)';
const STILL = '(prefers-reduced-motion: reduce)';
const FORCED = '(forced-colors: active)';
/** About 300 dots an inch. */
const PRINT_RATIO = 3;

/** The canvas: its size, its colours and its frames. It asks for a frame only while something moves. */
export class Canvas {
  readonly element = document.createElement('canvas');
  /** Wears the board's colours, so that the site's custom properties can be read off it. */
  readonly swatch = document.createElement('i');
  private frame = 0;
  private theme = '';
  /** Set while the element is in a page. */
  private watching: AbortController | undefined;
  private page = window;
  /** How much the page enlarges the element. */
  private scale = 1;
  private isPrinting = false;

  constructor(
    private readonly context: Context,
    readonly session: Session,
  ) {
    this.swatch.className = 'swatch';
    // A phone may take a canvas's memory away. Only what changes is painted, so all must be again.
    this.element.addEventListener('contextrestored', () => this.watching && this.wake());
    // The swatch's colours have a transition, which is the only way to hear of a changed property.
    this.swatch.addEventListener('transitionend', () => this.restyle());
  }

  get isAwake(): boolean {
    return this.watching !== undefined;
  }

  /** Starts painting, or starts over because the screen or the player's wishes have changed. */
  wake(): void {
    const { send } = this.context;
    this.watching?.abort();
    const [page, { signal }] = [
      (this.page = windowOf(this.element)),
      (this.watching = new AbortController()),
    ];
    for (const query of [
      DARK,
      FORCED,
      STILL,
      'print',
      `(resolution: ${page.devicePixelRatio}dppx)`,
    ])
      page.matchMedia(query).addEventListener('change', () => this.wake(), { signal });
    page.document.addEventListener(
      'visibilitychange',
      () => page.document.hidden || send('Returned'),
      { signal },
    );
    for (const type of ['beforeprint', 'afterprint']) {
      const repaint = (): void => {
        this.isPrinting = type === 'beforeprint';
        this.restyle();
        this.paint();
      };
      page.addEventListener(type, repaint, { signal });
    }
    const resizes = new page.ResizeObserver(() => this.resize());
    resizes.observe(this.element);
    signal.addEventListener('abort', () => resizes.disconnect());
    watchScale(this.element, signal, (scale) => {
      if (this.scale !== (this.scale = scale)) this.paint();
    });
    this.session.attach(this.element);
    this.restyle();
    this.resize();
    send('Wake', page.matchMedia(STILL).matches);
  }

  sleep(): void {
    this.page.cancelAnimationFrame(this.frame);
    this.watching?.abort();
    this.watching = undefined;
    this.session.attach();
    this.frame = this.element.width = 0;
  }

  /** Lets the picture follow the session. */
  follow(): void {
    if (this.context.screen.theme !== this.theme) this.restyle();
    if (!this.watching) return;
    this.frame ||= this.page.requestAnimationFrame(() => {
      this.frame = 0;
      if (this.paint()) this.follow();
    });
  }

  private paint(): boolean {
    const ratio = this.isPrinting ? PRINT_RATIO : this.page.devicePixelRatio * this.scale;
    return this.session.paint(performance.now(), ratio);
  }

  private restyle(): void {
    const { frame, screen } = this.context;
    const matches = (query: string): boolean => this.page.matchMedia(query).matches;
    this.theme = screen.theme;
    const paper = this.isPrinting || matches('print');
    const dark = !paper && (screen.theme === 'auto' ? matches(DARK) : screen.theme === 'dark');
    frame.dataset['theme'] = paper ? 'paper' : dark ? 'dark' : 'light';
    if (!this.watching) return;
    const { color, borderTopColor, outlineColor } = getComputedStyle(this.swatch);
    this.session.restyle(
      rgb(color),
      rgb(borderTopColor),
      rgb(outlineColor),
      dark,
      matches(FORCED),
      paper,
    );
    this.follow();
  }

  private resize(): void {
    this.context.send('Resize', this.element.clientWidth, this.element.clientHeight);
    // At once, since the browser would otherwise show the old picture stretched for a frame.
    this.paint();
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
