import { html, nothing, render } from 'lit/html.js';
import { languageOf, watchLanguage } from '../locales/page-language.ts';
import { Messages } from '../locales/messages.ts';
import type { DaldosaGame } from './api.ts';
import { type Attributes, OBSERVED, readAttributes } from './attributes.ts';
import { loadCore } from './core.ts';
import { asError, explain } from './faults.ts';
import {
  applyAttributes,
  loadParts,
  needsParts,
  type Source,
  startAgain,
  startFrom,
} from './modes.ts';
import { Readiness } from './readiness.ts';
import { type Host, Session } from './session.ts';
import { adoptStyles } from './styles.ts';
import css from './element.css';

/** For when not even a language can be loaded. */
const LAST_RESORT = 'Daldøsa could not be loaded.';

/** `<daldosa-game>`: turns attributes and calls into a session, and failures into a message. */
export class GameElement extends HTMLElement implements DaldosaGame {
  static readonly observedAttributes = OBSERVED;

  readonly #host: Host;
  readonly #trouble = document.createElement('div');
  readonly #readiness = new Readiness();
  #session: Session | undefined;
  /** The attributes that the session has been started or configured with. */
  #applied: Attributes | undefined;
  /** A position or record that was set while the game was loading. */
  #early: Source | undefined;
  /** Numbers each reading of the attributes, so that a slow one cannot overtake a later one. */
  #reading = 0;
  #applying = false;
  #unwatchLanguage: (() => void) | undefined;

  constructor() {
    super();
    const frame = document.createElement('div');
    frame.className = 'frame';
    this.attachShadow({ mode: 'open' }).append(frame, this.#trouble);
    this.#host = {
      element: this,
      frame,
      messages: new Messages(),
      returnedToGame: () => this.#leaveLessons(),
      emit: (type, detail) => {
        if (this.#applied || type === 'daldosa-error')
          this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
      },
    };
    // A script may have set these before the element was defined.
    for (const kind of ['position', 'record'] as const) {
      if (!Object.hasOwn(this, kind)) continue;
      this.#early = { kind, text: this[kind] };
      Reflect.deleteProperty(this, kind);
    }
  }

  get ready(): Promise<void> {
    return this.#readiness.promise;
  }

  get position(): string {
    return this.#applied ? this.#started().view.position : '';
  }

  set position(text: string) {
    this.#set({ kind: 'position', text });
  }

  get record(): string {
    return this.#applied ? this.#started().table.record() : '';
  }

  set record(text: string) {
    this.#set({ kind: 'record', text });
  }

  get moves(): string[] {
    return this.#applied ? this.#started().table.moves() : [];
  }

  newGame(): void {
    const session = this.#started();
    session.begun = true;
    if (session.attributes.mode === 'play') session.startGame(session.startingTable());
    else startAgain(session);
  }

  throwDice(): void {
    this.#started().act((table) => table.throwDice());
  }

  play(move: string): void {
    this.#started().act((table) => table.play(checkText(move)));
  }

  undo(): void {
    this.#started().act((table) => table.undo());
  }

  async openLink(address: string): Promise<void> {
    await this.ready;
    const session = this.#started();
    try {
      await (await import('../replay/replay.ts')).openLink(session, checkText(address));
    } catch (why) {
      await session.report(why);
    }
  }

  connectedCallback(): void {
    adoptStyles(this, css);
    this.#unwatchLanguage ??= watchLanguage(this, () => this.#followLanguage());
    void this.#follow();
  }

  disconnectedCallback(): void {
    this.#unwatchLanguage?.();
    this.#unwatchLanguage = undefined;
    this.#session?.sleep();
  }

  attributeChangedCallback(name: string, before: string | null, after: string | null): void {
    if (before === after || this.#reading === 0) return;
    if (name === 'lang') this.#followLanguage();
    else if (!this.#applying) void this.#follow();
  }

  /** Brings the session in line with the attributes. It waits only if something must be fetched. */
  async #follow(): Promise<void> {
    const reading = ++this.#reading;
    const { messages } = this.#host;
    try {
      const attributes = readAttributes(this);
      let parts = {};
      if (needsParts(this.#applied, attributes)) {
        this.#readiness.wait();
        const core = Promise.all([loadCore(), messages.speak(languageOf(this))]);
        [parts] = await Promise.all([loadParts(this.#applied, attributes, messages), core]);
        if (reading !== this.#reading) return;
      }
      const session = (this.#session ??= new Session(this.#host, attributes));
      const [before, early] = [this.#applied, this.#early];
      this.#early = undefined;
      this.#applying = true;
      try {
        applyAttributes(session, before, attributes, parts);
        if (early) startFrom(session, early);
      } finally {
        this.#applying = false;
      }
      this.#showTrouble(undefined);
      if (this.isConnected) session.wake();
      this.#applied = session.attributes;
      this.#readiness.resolve();
      this.#followLanguage();
      // Stored settings, or a listener, may have changed attributes meanwhile.
      if (JSON.stringify(readAttributes(this)) !== JSON.stringify(this.#applied))
        void this.#follow();
    } catch (why) {
      if (reading === this.#reading) await this.#fail(asError(why), reading);
    }
  }

  async #fail(error: Error, reading: number): Promise<void> {
    const { messages } = this.#host;
    const fallsBack = !this.#session;
    this.#session?.sleep();
    this.#readiness.wait();
    this.#showTrouble(error.cause ? error.message : LAST_RESORT, fallsBack);
    // A listener that is added just after the element still hears of it.
    await Promise.all([messages.speak(languageOf(this)), messages.need('faults')]).then(
      () => {
        if (reading === this.#reading) this.#showTrouble(explain(error, messages.say), fallsBack);
      },
      () => undefined,
    );
    if (reading === this.#reading) this.#readiness.reject(error);
    this.#host.emit('daldosa-error', { message: error.message });
  }

  /** Shows a message in place of the game, and the element's own children if nothing could start. */
  #showTrouble(message: string | undefined, withChildren = false): void {
    const { frame, messages } = this.#host;
    frame.hidden = message !== undefined;
    const box = html`<div class="trouble">
      <p role="alert" lang=${messages.language}>${message}</p>
      ${withChildren ? html`<slot></slot>` : nothing}
    </div>`;
    render(message === undefined ? nothing : box, this.#trouble);
  }

  #followLanguage(): void {
    const { frame, messages } = this.#host;
    const language = languageOf(this);
    frame.lang = messages.language;
    if (!this.#applied || language === messages.wanted) return;
    this.#session?.attempt(async () => {
      await messages.speak(language);
      frame.lang = messages.language;
      this.#session?.render();
    });
  }

  /** The lessons have ended in a game, which the attribute must say without starting another. */
  #leaveLessons(): void {
    if (this.#applying || !this.#session || this.#applied?.mode !== 'learn') return;
    this.#applied = this.#session.attributes = { ...this.#applied, mode: 'play' };
    this.#applying = true;
    this.setAttribute('mode', 'play');
    this.#applying = false;
  }

  #set(source: Source): void {
    checkText(source.text);
    if (this.#applied && !this.#readiness.isWaiting) startFrom(this.#started(), source);
    else this.#early = source;
  }

  #started(): Session {
    if (!this.#applied || !this.#session)
      throw new Error('the game has not loaded; await its ready promise first');
    return this.#session;
  }
}

/** Scripts without types can pass anything. */
function checkText(value: unknown): string {
  if (typeof value !== 'string') throw new TypeError(`expected text, but got ${String(value)}`);
  return value;
}
