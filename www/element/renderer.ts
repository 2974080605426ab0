import { html, nothing, render, type TemplateResult } from 'lit/html.js';
import { button } from '../ui/buttons.ts';
import type { Bar, Context } from '../ui/context.ts';
import type { Canvas } from './canvas.ts';
import { controls } from './controls.ts';
import { Focus } from './focus.ts';
import { onBoardKey } from './keyboard.ts';
import { noticeBar } from './overlays.ts';
import type { Loaded } from './parts.ts';
import { Pointer } from './pointer.ts';

/** How many announcements the log holds. A screen reader reads each as it is added. */
const LOG_LENGTH = 8;
const LAYOUTS: Record<string, string> = { play: 'play', figure: 'figure', review: 'study' };

/** Renders the session's screen round the canvas. */
export class Renderer {
  private readonly focus: Focus;
  private readonly pointer: Pointer;
  private readonly log = document.createElement('div');

  constructor(
    private readonly context: Context,
    private readonly canvas: Canvas,
    private readonly parts: Loaded,
  ) {
    this.focus = new Focus(context);
    this.pointer = new Pointer(context, canvas);
    this.log.className = 'spoken';
    this.log.setAttribute('role', 'log');
    this.log.setAttribute('aria-live', 'polite');
  }

  render(): void {
    const { frame, messages } = this.context;
    if (frame.lang !== messages.language) frame.lang = messages.language;
    this.focus.keepThrough(() => render(this.template(), frame));
  }

  speak(text: string): void {
    this.log.append(Object.assign(document.createElement('p'), { textContent: text }));
    if (this.log.children.length > LOG_LENGTH) this.log.firstChild?.remove();
  }

  private template(): TemplateResult {
    const { canvas, context, pointer } = this;
    const { say, screen, wording } = context;
    const { mode, notice, page, places } = screen;
    const alt = mode.kind === 'figure' ? mode.view : '';
    const isFigure = mode.kind === 'figure' || mode.kind === 'review';
    return html`<div
        class="game ${LAYOUTS[mode.kind] ?? 'lesson'}"
        ?inert=${page !== undefined}
        @click=${this.begin}
        @keydown=${this.key}
      >
        <div
          class="sea ${places?.upright ? 'upright' : 'across'}"
          role=${isFigure ? 'img' : nothing}
          aria-label=${isFigure ? alt || `${say('figure')} ${wording.position()}` : nothing}
          @click=${pointer.click}
          @pointerdown=${pointer.down}
          @pointermove=${pointer.move}
          @pointerup=${pointer.up}
          @pointercancel=${pointer.up}
        >
          ${canvas.element}${canvas.swatch}
          ${places && !isFigure ? controls(context, places, this.focus, this.readPosition) : nothing}
        </div>
        ${mode.kind === 'figure' ? nothing : this.bar()}
      </div>
      ${mode.kind === 'figure' ? nothing : this.log} ${notice && noticeBar(context, notice)}
      ${page && this.parts.menu?.dialog(context, page)}`;
  }

  private bar(): TemplateResult {
    const { say, screen, send, wording } = this.context;
    const { board, mode } = screen;
    const { lead, text, panel }: Bar = this.modeBar() ?? wording.status();
    const handOver = (): void => send('HandOver', !board.handedOver);
    return html`<div class="bar">
      <p role="status" class=${board.refusal ? 'refused' : ''}><b>${lead}</b> ${text}</p>
      ${
        mode.kind === 'play' && mode.view.offersFinish
          ? button('finish', say(board.handedOver ? 'take-back' : 'hand-over'), handOver)
          : nothing
      }
      ${panel && html`<div class="panel">${panel}</div>`}
    </div>`;
  }

  private modeBar(): Bar | undefined {
    const { context, parts } = this;
    const { mode } = context.screen;
    if (mode.kind === 'lessons') return parts.lessons?.bar(context, mode.view);
    if (mode.kind === 'puzzles') return parts.puzzles?.bar(context, mode.view);
    if (mode.kind === 'replay') return parts.replay?.bar(context, mode.view);
    if (mode.kind === 'review') return parts.review?.bar(context, mode.view);
    return mode.kind === 'play' ? parts.hint?.bar(context, mode.view.hint) : undefined;
  }

  /** A tap or key lets a waiting game start, unless it is for the menu or for a mode's own controls. */
  private readonly begin = (event: Event): void => {
    const elsewhere = (target: EventTarget): boolean =>
      target instanceof Element && target.matches('[data-action="menu"], .panel');
    if (this.context.screen.waitsToBegin && !event.composedPath().some(elsewhere))
      this.context.send('Begin');
  };

  private readonly key = (event: KeyboardEvent): void => {
    onBoardKey(this.context, event, this.readPosition);
    // Tab only passes through, and Enter and Space arrive as clicks.
    if (!['Tab', 'Shift', 'Enter', ' '].includes(event.key)) this.begin(event);
  };

  private readonly readPosition = (): void => {
    const { wording } = this.context;
    this.speak(`${wording.position()} ${wording.status().lead}`);
  };
}
