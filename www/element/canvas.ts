import type { Session } from '#bindings/board.js';
import type { Context } from '../ui/context.ts';
import { isPlain, MORE_CONTRAST } from '../ui/contrast.ts';
import { windowOf } from '../ui/page.ts';
import { watchScale } from './scale.ts';
import { isNearViewport, watchViewport } from './viewport.ts';

const DARK = '(prefers-color-scheme: dark)';
const REDUCED_MOTION = '(prefers-reduced-motion: reduce)';
/** About 300 dots an inch. */
const PRINT_RATIO = 3;

/**
 * The canvas: its size, its colours and its frames. It asks for a frame only while something moves,
 * and has a bitmap only near the viewport or in print, since each takes megabytes.
 */
export class Canvas {
  readonly element = document.createElement('canvas');
  /** Styled with the board's colours, so that the site's custom properties can be read from it. */
  readonly swatch = document.createElement('i');
  /** Of sides a and b and of the marks, as 0xRRGGBB. */
  colours: [number, number, number] | [] = [];
  private frame = 0;
  private theme = '';
  private contrast: boolean | undefined;
  /** Set while the element is in a page. */
  private watching: AbortController | undefined;
  private page = window;
  /** How much the page enlarges the element. */
  private scale = 1;
  /** Set from `beforeprint` to `afterprint`. */
  private isPrinting = false;
  /** Whether the colours are those for paper. */
  private isOnPaper = false;
  private hasBitmap = false;

  constructor(
    private readonly context: Context,
    readonly session: Session,
  ) {
    this.swatch.className = 'swatch';
    // A phone may discard the bitmap. A frame paints only what has changed, so start over.
    this.element.addEventListener('contextrestored', () => this.watching && this.wake());
    // The swatch's colours have a transition, which is the only way to hear of a changed property.
    this.swatch.addEventListener('transitionend', () => this.restyle());
  }

  get isAwake(): boolean {
    return this.watching !== undefined;
  }

  /** Starts painting, or starts over after a change of the display or of a media preference. */
  wake(): void {
    const { send } = this.context;
    this.watching?.abort();
    this.releaseBitmap();
    const [page, { signal }] = [
      (this.page = windowOf(this.element)),
      (this.watching = new AbortController()),
    ];
    for (const query of [
      DARK,
      MORE_CONTRAST,
      REDUCED_MOTION,
      'print',
      `(resolution: ${page.devicePixelRatio}dppx)`,
    ])
      page.matchMedia(query).addEventListener('change', () => this.wake(), { signal });
    page.document.addEventListener(
      'visibilitychange',
      () => page.document.hidden || send({ host: 'returned' }),
      { signal },
    );
    for (const type of ['beforeprint', 'afterprint']) {
      const onPrint = (): void => {
        this.isPrinting = type === 'beforeprint';
        this.restyle();
        this.repaint();
      };
      page.addEventListener(type, onPrint, { signal });
    }
    const resizes = new page.ResizeObserver(() => this.resize());
    resizes.observe(this.element);
    signal.addEventListener('abort', () => resizes.disconnect());
    watchScale(this.element, signal, (scale) => {
      if (scale === this.scale) return;
      this.scale = scale;
      this.paint();
    });
    watchViewport(this.element, signal, () => {
      if (this.hasBitmap !== this.needsBitmap()) this.repaint();
    });
    this.restyle();
    this.resize();
    send({ host: { attached: { reducedMotion: page.matchMedia(REDUCED_MOTION).matches } } });
  }

  sleep(): void {
    this.watching?.abort();
    this.watching = undefined;
    this.releaseBitmap();
  }

  /** Asks for frames until the picture has caught up with the session. */
  follow(): void {
    const { contrast, theme } = this.context.screen;
    if (theme !== this.theme || contrast !== this.contrast) this.restyle();
    if (!this.hasBitmap) return;
    this.frame ||= this.page.requestAnimationFrame(() => {
      this.frame = 0;
      if (this.paint()) this.follow();
    });
  }

  private needsBitmap(): boolean {
    return this.isOnPaper || isNearViewport(this.element);
  }

  private releaseBitmap(): void {
    this.page.cancelAnimationFrame(this.frame);
    this.frame = 0;
    this.hasBitmap = false;
    this.session.attach();
    // Browsers free a bitmap at once only when its size is set to 0.
    this.element.width = this.element.height = 0;
  }

  /** Paints without waiting for a frame, or frees the bitmap if nobody can see it. */
  private repaint(): void {
    if (!this.needsBitmap()) {
      this.releaseBitmap();
      return;
    }
    if (!this.hasBitmap) this.session.attach(this.element);
    this.hasBitmap = true;
    if (this.paint()) this.follow();
  }

  /** Paints one frame, and says whether anything still moves. */
  private paint(): boolean {
    const ratio = this.isPrinting ? PRINT_RATIO : this.page.devicePixelRatio * this.scale;
    return this.session.paint(performance.now(), ratio);
  }

  private restyle(): void {
    const { frame, screen } = this.context;
    const matches = (query: string): boolean => this.page.matchMedia(query).matches;
    this.theme = screen.theme;
    this.contrast = screen.contrast;
    const paper = this.isPrinting || matches('print');
    this.isOnPaper = paper;
    const dark = !paper && (screen.theme === 'auto' ? matches(DARK) : screen.theme === 'dark');
    frame.dataset['theme'] = paper ? 'paper' : dark ? 'dark' : 'light';
    frame.toggleAttribute('data-plain', isPlain(this.context));
    if (!this.watching) return;
    const { color, borderTopColor, outlineColor } = getComputedStyle(this.swatch);
    this.colours = [rgb(color), rgb(borderTopColor), rgb(outlineColor)];
    this.session.restyle(...this.colours, dark, isPlain(this.context), paper);
    this.follow();
  }

  private resize(): void {
    this.context.send({ host: { resized: [this.element.clientWidth, this.element.clientHeight] } });
    // At once, since the browser would otherwise show the old picture stretched for a frame.
    this.repaint();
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
