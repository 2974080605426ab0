import type { Screen, Summary } from '#bindings/board.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import type { Bar, Context } from '../ui/context.ts';
import { windowOf } from '../ui/page.ts';
import { render } from '../ui/render.ts';
import { Wording } from '../ui/wording.ts';
import { barOf } from './bar.ts';
import type { Canvas } from './canvas.ts';
import { controls } from './controls.ts';
import type { Delay } from './delay.ts';
import { guardDoubleTaps } from './double-tap.ts';
import { Focus } from './focus.ts';
import { onKey } from './keyboard.ts';
import { noticeBar } from './notice.ts';
import type { Chunks } from './chunks.ts';
import { Pointer } from './pointer.ts';
import { resultCard } from './result.ts';
import { Voice } from './voice.ts';

const LAYOUTS: Record<string, string> = {
  play: 'play',
  figure: 'figure',
  review: 'study',
  friend: 'lesson friend',
  invitation: 'play over',
  analysis: 'studio',
  welcome: 'welcome',
};

/** With more characters than this, the bar's text is set smaller so that it fits. */
const WORDY = { alone: 95, besidePanel: 55 };

/** Renders the session's screen round the canvas. */
export class Renderer {
  private readonly focus: Focus;
  private readonly pointer: Pointer;
  private readonly voice: Voice;
  private back: { destroy(): void } | undefined;
  /** The latest screen, and the one that the picture has come to. */
  private screens: { latest: Screen; told: Screen } | undefined;

  constructor(
    private readonly context: Context,
    private readonly canvas: Canvas,
    private readonly chunks: Chunks,
    private readonly delay: Delay,
  ) {
    this.focus = new Focus(context);
    this.pointer = new Pointer(context, canvas);
    this.voice = new Voice(context);
    guardDoubleTaps(context.frame);
    context.frame.addEventListener('keydown', (event) =>
      onKey(context, event, this.voice.readPosition),
    );
  }

  render(summary: Summary | undefined): void {
    const { frame, messages, screen } = this.context;
    const { latest = screen, told: before = screen } = this.screens ?? {};
    const lagging = screen.arriving === latest.arriving ? before : latest;
    const told = screen.arriving === undefined ? screen : lagging;
    this.screens = { latest: screen, told };

    const [usual, delayed] = [barOf(this.context, told, this.chunks), this.delay.words];
    const bar = usual && delayed ? { ...usual, text: delayed } : usual;
    if (frame.lang !== messages.language) frame.lang = messages.language;
    this.watchBack(screen.page !== undefined);
    frame.toggleAttribute(
      'data-open',
      screen.uppermost !== undefined && screen.uppermost !== 'peg',
    );
    // The game page shows this in its title.
    const { alert } = screen.inbox;
    if (alert) frame.dataset['go'] = this.context.say(`alert-${alert}`);
    else delete frame.dataset['go'];
    this.focus.keepThrough(() => render(this.template(told, bar), frame));
    this.voice.follow(usual, summary, delayed !== undefined);
  }

  /** Lets a phone's Back close a dialog, where that needs no entry in the page's history. */
  private watchBack(isOpen: boolean): void {
    const { CloseWatcher } = windowOf(this.context.frame);
    if (isOpen && CloseWatcher) {
      this.back ??= Object.assign(new CloseWatcher(), {
        onclose: () => this.context.send({ menu: 'close' }),
      });
    } else {
      this.back?.destroy();
      this.back = undefined;
    }
  }

  private template(told: Screen, bar: Bar | undefined): TemplateResult {
    const { canvas, context, focus, pointer, voice } = this;
    const { screen, wording } = context;
    const { arriving, mode, notice, page, places, waiting } = screen;
    const figure = mode.kind === 'figure' ? mode.view : undefined;
    const alt = figure && (figure.alt || this.chunks.figure?.describe(context, figure));
    const isRetry = mode.kind === 'review' && mode.view.retry !== undefined;
    const isFigure = mode.kind === 'figure' || (mode.kind === 'review' && !isRetry);
    const layout = isRetry ? undefined : LAYOUTS[mode.kind];
    const play = mode.kind === 'play' ? mode.view : undefined;
    const visits = mode.kind === 'replay' && !mode.view.published;
    const state = visits ? 'visit' : play?.result ? 'over' : '';
    return html`${notice && noticeBar(context, notice)}
      ${bar?.warning && html`<p class="warning" role="note">${bar.warning}</p>`}
      <div class="room">
        <div
          class="game ${layout ?? 'lesson'} ${state}"
          tabindex=${bar ? -1 : nothing}
          ?data-waiting=${waiting || arriving !== undefined}
          ?inert=${page !== undefined}
          @click=${pointer.click}
        >
          <div
            class="sea ${places?.upright ? 'upright' : 'across'}"
            role=${isFigure ? 'img' : nothing}
            aria-label=${isFigure ? (alt ?? wording.figure()) : nothing}
            @pointerdown=${pointer.down}
            @pointermove=${pointer.move}
            @pointerup=${pointer.up}
            @pointercancel=${pointer.up}
          >
            ${canvas.element}${canvas.swatch}
            ${places && !isFigure ? controls(context, told, places, focus, voice.readPosition) : nothing}
            ${bar?.over}
          </div>
          ${bar && this.bar(told, bar)} ${bar?.card}
          ${figure && this.chunks.figure?.pauseButton(context, figure)}
          ${play?.result && resultCard(context, play.result)}
        </div>
        ${page && this.chunks.menu?.dialog(context, page)} ${this.chunks.kiosk?.over(context)}
      </div>
      ${bar && voice.log}`;
  }

  private bar({ board, mode }: Screen, { authored, lead, note, panel, text }: Bar): TemplateResult {
    const refusal = new Wording(this.context.say, board).refusal();
    const aside = refusal ?? note ?? '';
    // prettier-ignore
    const status = html`<p
      role="status"
      aria-live=${mode.kind === 'play' ? 'off' : nothing}
      tabindex=${mode.kind === 'play' ? nothing : 0}
    ><b>${lead}</b> ${authored?.words}${text} <span class=${refusal ? 'refused' : ''}>${aside}</span></p>`;
    const isWordy = (lead + text + aside).length > (panel ? WORDY.besidePanel : WORDY.alone);
    return html`<div class="bar ${authored ? `authored ${authored.look}` : isWordy ? 'wordy' : ''}">
      ${status} ${panel && html`<div class="panel">${panel}</div>`}
    </div>`;
  }
}
