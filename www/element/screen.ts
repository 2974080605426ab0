import type { HoleView, News, Places, Side } from '#bindings/board.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { button, iconButton } from './buttons.ts';
import { onBoardKey } from './keyboard.ts';
import { dialogPanel, finishCard, noticeBar } from './overlays.ts';
import { place } from './place.ts';
import { Pointer } from './pointer.ts';
import type { Session } from './session.ts';
import { SIDES, type Wording } from './wording.ts';

/** How many announcements the log holds. A screen reader reads each as it is added. */
const LOG_LENGTH = 8;

/** The controls that lie over and under the canvas. */
export class Screen {
  /** The player has closed the finish, to look at the board. */
  finishDismissed = false;
  private readonly pointer: Pointer;
  private readonly log = document.createElement('div');

  constructor(private readonly session: Session) {
    this.pointer = new Pointer(session);
    this.log.className = 'spoken';
    this.log.setAttribute('role', 'log');
    this.log.setAttribute('aria-live', 'polite');
  }

  /** Any tap or key in the element lets the game start. */
  readonly begin = (): void => {
    const { session } = this;
    session.begun = true;
    if (session.view.begun) return;
    session.table.begin();
    session.update();
  };

  readonly throwDice = (): void => {
    const { canThrow, prompt, dice } = this.session.view;
    if (prompt === 'begin' && dice.length > 0) this.begin();
    else if (canThrow) this.session.act((table) => table.throwDice());
  };

  readonly readPosition = (): void => {
    const { wording } = this.session;
    this.speak(`${wording.position()} ${wording.status().lead}`);
  };

  announce(news: News[]): void {
    const { view, wording } = this.session;
    if (news.length > 0 && (!view.handedOver || view.winner))
      this.speak(news.map((item) => wording.news(item)).join(' '));
  }

  template(): TemplateResult {
    const { activity, attributes, board, dialog, notice, say, showsFigure, view, wording } =
      this.session;
    const { pointer } = this;
    const bare = activity?.layout === 'figure';
    const usual = (view.refusal ? undefined : this.session.advice?.()) ?? wording.status();
    const { lead, text } = activity?.status?.(usual) ?? usual;

    return html`<div
        class="game ${activity?.layout ?? 'play'}"
        ?inert=${dialog !== undefined}
        @click=${this.begin}
        @keydown=${this.key}
      >
        <div
          class="sea ${board.places?.upright ? 'upright' : 'across'}"
          role=${showsFigure ? 'img' : nothing}
          aria-label=${showsFigure ? attributes.alt || `${say('figure')} ${wording.position()}` : nothing}
          @click=${pointer.click}
          @pointerdown=${pointer.down}
          @pointermove=${pointer.move}
          @pointerup=${pointer.up}
          @pointercancel=${pointer.up}
        >
          ${board.canvas}${board.swatch}${board.places && !showsFigure ? this.controls(board.places, wording) : nothing}
        </div>
        ${
          bare
            ? nothing
            : html`<div class="bar">
                <p role="status" class=${view.refusal ? 'refused' : ''}><b>${lead}</b> ${text}</p>
                ${view.canHandOver && view.begun ? this.offer() : nothing}
                ${activity?.panel ? html`<div class="panel">${activity.panel()}</div>` : nothing}
              </div>`
        }
      </div>
      ${bare ? nothing : this.log}${notice ? noticeBar(this.session, notice) : nothing}${dialog ? dialogPanel(this.session, dialog) : nothing}`;
  }

  private controls(places: Places, wording: Wording): TemplateResult {
    const { session } = this;
    const { activity, board, say, view } = session;
    this.finishDismissed &&= view.winner !== undefined;
    const showsFinish =
      view.winner && !activity && board.timeToRest() === 0 && !this.finishDismissed;
    const undo = (): void => session.act((table) => table.undo());
    const hint = (): void =>
      session.attempt(async () => (await import('../coach/hint.ts')).showHint(session));
    const menu = (): void =>
      session.attempt(async () => (await import('../menu/menu.ts')).openMenu(session));
    // The label shows only when the game would wait for it; the dice can be tapped either way.
    const waits = view.canThrow && view.next.kind === 'input';

    return html`${SIDES.map((side) => this.plate(side, places, wording))}
      ${this.holes(places, wording)}
      <button
        class="dice"
        data-action="throw"
        ${place(places.dice)}
        aria-label=${say('throw')}
        aria-disabled=${!view.canThrow}
        ?hidden=${view.prompt === 'onShow' && !view.verdict}
        @click=${this.throwDice}
      >
        ${waits ? html`<span>${say('throw')}</span>` : nothing}
      </button>
      <div class="tools" ${place(places.tools)}>
        ${activity ? nothing : [iconButton('undo', say('undo'), undo, view.canUndo), iconButton('hint', say('hint'), hint, view.canHint)]}
        ${iconButton('menu', say('menu'), menu)}
      </div>
      <button class="read" @click=${this.readPosition}>${say('read-position')}</button>
      ${showsFinish && view.winner ? finishCard(session, view.winner) : nothing}`;
  }

  /** Offers to let the computer play out the hunt for the last peg, or to take the game back. */
  private offer(): TemplateResult {
    const { session } = this;
    const { handedOver } = session.view;
    const toggle = (): void => session.act((table) => table.handOver(!handedOver));
    return button('finish', session.say(handedOver ? 'take-back' : 'hand-over'), toggle);
  }

  private plate(side: Side, { plates }: Places, wording: Wording): TemplateResult {
    const { say, view } = this.session;
    const { who, name } = wording.player(side);
    const box = plates[side === 'a' ? 0 : 1];
    const level = who === 'computer' && !view.verdict ? view.level : undefined;
    return html`<div class="plate ${side}" ${place(box)}>
      <b><bdi>${name}</bdi></b>
      ${level ? html`<span>${say('level', { level })}</span>` : nothing}
      <span>${say('pegs', { count: wording.pegCount(side) })}</span>
    </div>`;
  }

  private holes(
    { holes: centres, cell: [width, height] }: Places,
    wording: Wording,
  ): TemplateResult {
    const {
      focus,
      say,
      view: { holes },
    } = this.session;
    const tabStop =
      holes.find(({ name }) => name === focus.tabStop) ??
      holes.find(({ reaches }) => reaches.length > 0) ??
      holes[0];
    const holeButton = (hole: HoleView, index: number): TemplateResult => {
      const [x = 0, y = 0] = centres[index] ?? [];
      const movable = hole.reaches.length > 0;
      return html`<button
        data-hole=${hole.name}
        class=${movable || hole.target ? 'live' : ''}
        tabindex=${hole === tabStop ? 0 : -1}
        aria-label=${wording.hole(hole)}
        aria-pressed=${movable ? hole.selected : nothing}
        ${place([x - width / 2, y - height / 2, width, height])}
      ></button>`;
    };
    return html`<div
        role="group"
        aria-label=${say('board')}
        aria-describedby="keys"
        @focusin=${focus.follow}
      >
        ${holes.map(holeButton)}
      </div>
      <p id="keys" hidden>${say('keys')}</p>`;
  }

  private readonly key = (event: KeyboardEvent): void => {
    onBoardKey(this.session, event);
    // Tab only passes through, and Enter and Space arrive as clicks.
    if (!['Tab', 'Shift', 'Enter', ' '].includes(event.key)) this.begin();
  };

  private speak(text: string): void {
    const line = document.createElement('p');
    line.textContent = text;
    this.log.append(line);
    if (this.log.children.length > LOG_LENGTH) this.log.firstChild?.remove();
  }
}
