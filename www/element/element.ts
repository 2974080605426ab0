import type { Effect, Failure, FriendView, Intent } from '#bindings/board.js';
import { html, nothing, render } from 'lit/html.js';
import { Messages } from '../locales/messages.ts';
import { languageOf, watchLanguage } from '../locales/page-language.ts';
import { STUDIO, type Studio } from '../parts/studio/api.ts';
import { loadCore } from '../platform/core.ts';
import { addressOf } from '../platform/site.ts';
import { explain, messageOf } from '../ui/explain.ts';
import { adoptStyles } from '../ui/styles.ts';
import type { DaldosaEventDetails, DaldosaGame, PictureType } from './api.ts';
import { OBSERVED } from './attributes.ts';
import controlsCss from './controls.css';
import css from './element.css';
import { Readiness } from './readiness.ts';
import { Shell } from './shell.ts';

/** For when not even a language can be loaded. */
const LAST_RESORT = 'Daldøsa could not be loaded.';

/** `<daldosa-game>`: turns attributes and calls into intents, and failures into a message. */
export class GameElement extends HTMLElement implements DaldosaGame {
  static readonly observedAttributes = OBSERVED;

  readonly #frame = Object.assign(document.createElement('div'), { className: 'frame' });
  readonly #trouble = document.createElement('div');
  readonly #messages = new Messages();
  readonly #readiness = new Readiness();
  #shell: Shell | undefined;
  /** A position or record that was set before there was a session to take it. */
  #early: Intent | undefined;
  #failure: Failure | undefined;
  /** Whether a change of an attribute is news to the session. */
  #listening = false;
  #unwatchLanguage: (() => void) | undefined;

  constructor() {
    super();
    this.attachShadow({ mode: 'open' }).append(this.#frame, this.#trouble);
    // A script may have set these before the element was defined.
    for (const name of ['position', 'record'] as const) {
      if (!Object.hasOwn(this, name)) continue;
      this.#early = [name === 'record' ? 'SetRecord' : 'SetPosition', this[name]];
      Reflect.deleteProperty(this, name);
    }
  }

  get ready(): Promise<void> {
    return this.#readiness.promise;
  }

  get position(): string {
    return this.#shell?.started ? this.#shell.screen.board.position : '';
  }

  set position(text: string) {
    this.#set('SetPosition', checkText(text));
  }

  get record(): string {
    return this.#shell?.started ? this.#shell.session.record() : '';
  }

  set record(text: string) {
    this.#set('SetRecord', checkText(text));
  }

  get moves(): string[] {
    return this.#shell?.started ? this.#shell.session.moves() : [];
  }

  newGame(): void {
    this.#call('NewGame');
  }

  throwDice(): void {
    this.#call('Throw');
  }

  play(move: string): void {
    this.#call('Play', checkText(move));
  }

  undo(): void {
    this.#call('Undo');
  }

  get seat(): 'a' | 'b' | null {
    return this.#friend?.side ?? null;
  }

  get turnLink(): string | null {
    if (this.#friend?.link) this.#call('Release');
    return this.#friend?.link ? addressOf(this.#friend.link) : null;
  }

  async invite(): Promise<string> {
    await this.#request('Invite');
    const { turnLink } = this;
    if (!turnLink) throw new Error('the invitation was overtaken by something else');
    return turnLink;
  }

  async openLink(address: string): Promise<void> {
    await this.#request('OpenLink', checkText(address));
  }

  async picture(type: PictureType): Promise<Blob> {
    return (await this[STUDIO]()).picture(type, true);
  }

  async [STUDIO](): Promise<Studio> {
    await this.#request('Need', 'studio');
    const shell = this.#shell;
    if (!shell?.parts.studio) throw new Error('the studio could not be loaded');
    return shell.parts.studio.workbench(shell);
  }

  get #friend(): FriendView | undefined {
    const mode = this.#shell?.started ? this.#shell.screen.mode : undefined;
    return mode?.kind === 'friend' ? mode.view : undefined;
  }

  /** A call that may have to wait for a part. */
  async #request(...intent: Intent): Promise<void> {
    await this.ready;
    this.#call(...intent);
    const refused = await this.#shell?.loaded();
    if (refused) throw new Error(refused.message, { cause: refused });
  }

  connectedCallback(): void {
    adoptStyles(this, css + controlsCss);
    this.#listening = true;
    this.#unwatchLanguage ??= watchLanguage(this, () => this.#followLanguage());
    void this.#follow();
  }

  disconnectedCallback(): void {
    this.#unwatchLanguage?.();
    this.#unwatchLanguage = undefined;
    this.#shell?.sleep();
  }

  attributeChangedCallback(name: string, before: string | null, after: string | null): void {
    if (before === after) return;
    if (name === 'lang') this.#followLanguage();
    else if (this.#listening) void this.#follow();
  }

  /** Hands the attributes to the session. It waits only the first time, for the session to load. */
  async #follow(): Promise<void> {
    if (!this.#shell) {
      this.#readiness.wait();
      try {
        await Promise.all([loadCore(), this.#messages.speak(languageOf(this))]);
      } catch (why) {
        await this.#fail({
          key: 'fault-load',
          message: messageOf(why),
          subject: '',
          allowed: '',
          line: undefined,
        });
        return;
      }
    }
    this.#shell ??= new Shell(this, this.#frame, this.#messages, this.#perform);
    if (this.#early) this.#shell.send(...this.#early);
    this.#early = undefined;
    const given = OBSERVED.filter((name) => this.hasAttribute(name));
    this.#shell.send(
      'Attributes',
      given.flatMap((name) => [name, this.getAttribute(name) ?? '']),
    );
  }

  readonly #perform = (effect: Effect, position: string): void => {
    if (effect.kind === 'changed') this.#emit('daldosa-change', { position });
    if (effect.kind === 'ended') this.#emit('daldosa-end', { winner: effect.winner, position });
    if (effect.kind === 'answered') this.#emit('daldosa-answer', { correct: effect.correct });
    if (effect.kind === 'error') this.#emit('daldosa-error', { message: effect.message });
    if (effect.kind === 'failed') void this.#fail(effect.failure);
    if (effect.kind === 'waiting') this.#readiness.wait();
    if (effect.kind === 'speak') this.#followLanguage(true);
    if (effect.kind === 'reflect') {
      this.#listening = false;
      if (effect.value === undefined) this.removeAttribute(effect.name);
      else this.setAttribute(effect.name, effect.value);
      this.#listening = true;
    }
    if (effect.kind === 'ready') {
      this.#showTrouble(undefined);
      if (this.isConnected && !this.#shell?.canvas.isAwake) this.#shell?.canvas.wake();
      this.#readiness.resolve();
      this.#followLanguage();
    }
  };

  async #fail(failure: Failure): Promise<void> {
    const messages = this.#messages;
    this.#readiness.wait();
    this.#showTrouble(failure);
    // A listener that is added just after the element still hears of it.
    await Promise.allSettled([messages.speak(languageOf(this)), messages.need('faults')]);
    if (this.#failure === failure) {
      this.#showTrouble(failure);
      this.#readiness.reject(new Error(failure.message));
    }
    this.#emit('daldosa-error', { message: failure.message });
  }

  /** Shows a message in place of the game, and the element's own children if nothing could start. */
  #showTrouble(failure: Failure | undefined): void {
    const { language, say } = this.#messages;
    this.#failure = failure;
    this.#frame.hidden = failure !== undefined;
    const message = failure?.key === 'fault-load' ? LAST_RESORT : (failure?.message ?? '');
    const box = html`<div class="trouble">
      <p role="alert" lang=${language}>${failure && explain({ ...failure, message }, say)}</p>
      ${this.#shell?.started ? nothing : html`<slot></slot>`}
    </div>`;
    render(failure ? box : nothing, this.#trouble);
  }

  #followLanguage(again = false): void {
    const [messages, shell, language] = [this.#messages, this.#shell, languageOf(this)];
    if (!shell?.started || (language === messages.wanted && !again)) return;
    messages.speak(language).then(
      () => shell.send('Nothing'),
      (why: unknown) => shell.send('LanguageFailed', messageOf(why)),
    );
  }

  #emit<Type extends keyof DaldosaEventDetails>(type: Type, detail: DaldosaEventDetails[Type]) {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  #set(...intent: Intent): void {
    if (this.#shell?.started) this.#call(...intent);
    else if (this.#shell) this.#shell.send(...intent);
    else this.#early = intent;
  }

  #call(...intent: Intent): void {
    if (!this.#shell?.started)
      throw new Error('the game has not loaded; await its ready promise first');
    const { refused } = this.#shell.send(...intent);
    if (refused) throw new Error(refused.message, { cause: refused });
  }
}

/** Scripts without types can pass anything. */
function checkText(value: unknown): string {
  if (typeof value !== 'string') throw new TypeError(`expected text, but got ${String(value)}`);
  return value;
}
