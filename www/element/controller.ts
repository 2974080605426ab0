import type { Effect, Failure, FriendView, Intent } from '#bindings/board.js';
import { Messages } from '../locales/messages.ts';
import { languageOf, watchLanguage } from '../locales/page-language.ts';
import type { Studio } from '../parts/studio/api.ts';
import { buildId } from '../platform/build.ts';
import { loadCore } from '../platform/core.ts';
import { addressOf, site } from '../platform/site.ts';
import { checkBrowser, Unsupported } from '../platform/support.ts';
import { messageOf } from '../ui/explain.ts';
import type { DaldosaEventDetails, PictureType } from './api.ts';
import { OBSERVED } from './attributes.ts';
import { Box } from './box.ts';
import { Readiness } from './readiness.ts';
import { Shell } from './shell.ts';

/** What one build hands the next. Later builds must take it as it is. */
interface Legacy {
  /** As `Intent::Inherit` takes it; nothing if no game had started. */
  state: string[] | undefined;
  /** What the player had asked for when a part was found to be gone. */
  wish: Intent | undefined;
}

/** Turns one element's attributes and calls into intents, and failures into a message. */
export class Controller {
  private readonly box: Box;
  private readonly messages = new Messages();
  private readonly readiness = new Readiness();
  private shell: Shell | undefined;
  /** A position or record that was set before there was a session to take it. */
  private early: Intent | undefined;
  private failure: Failure | undefined;
  /** Whether a change of an attribute is news to the session. */
  private listening = false;
  private isRelieved = false;
  private unwatchLanguage: (() => void) | undefined;

  constructor(
    private readonly element: HTMLElement,
    private readonly root: ShadowRoot,
    private readonly replace: (successor: Controller) => void,
    private legacy?: Legacy,
  ) {
    this.box = new Box(element, root, this.messages, () => void this.follow());
  }

  get ready(): Promise<void> {
    return this.readiness.promise;
  }

  get position(): string {
    return this.started?.screen.board.position ?? '';
  }

  set position(text: string) {
    this.set('SetPosition', checkText(text));
  }

  get record(): string {
    return this.started?.session.record() ?? '';
  }

  set record(text: string) {
    this.set('SetRecord', checkText(text));
  }

  get moves(): string[] {
    return this.started?.session.moves() ?? [];
  }

  get seat(): 'a' | 'b' | null {
    return this.friend?.side ?? null;
  }

  get turnLink(): string | null {
    if (this.friend?.link) this.call('Release');
    return this.friend?.link ? addressOf(this.friend.link) : null;
  }

  newGame(): void {
    this.call('NewGame');
  }

  throwDice(): void {
    this.call('Throw');
  }

  play(move: string): void {
    this.call('Play', checkText(move));
  }

  undo(): void {
    this.call('Undo');
  }

  async invite(): Promise<string> {
    await this.request('Invite');
    const { turnLink } = this;
    if (!turnLink) throw new Error('the invitation was overtaken by something else');
    return turnLink;
  }

  async openLink(address: string): Promise<void> {
    await this.request('OpenLink', checkText(address));
  }

  async picture(type: PictureType): Promise<Blob> {
    return (await this.studio()).picture(type, true);
  }

  async studio(): Promise<Studio> {
    await this.request('Need', 'studio');
    if (!this.shell?.parts.studio) throw new Error('the studio could not be loaded');
    return this.shell.parts.studio.workbench(this.shell);
  }

  connect(): void {
    this.box.connect();
    this.listening = true;
    this.unwatchLanguage ??= watchLanguage(this.element, () => this.followLanguage());
    void this.follow();
  }

  disconnect(): void {
    this.box.disconnect();
    this.unwatchLanguage?.();
    this.unwatchLanguage = undefined;
    this.shell?.sleep();
  }

  change(attribute: string): void {
    if (attribute === 'lang') this.followLanguage();
    else if (this.listening) void this.follow();
  }

  private get started(): Shell | undefined {
    return this.shell?.started ? this.shell : undefined;
  }

  private get friend(): FriendView | undefined {
    const mode = this.started?.screen.mode;
    return mode?.kind === 'friend' ? mode.view : undefined;
  }

  /** Hands the attributes to the session. It waits only the first time, for the session to load. */
  private async follow(): Promise<void> {
    const { element, messages } = this;
    if (!this.shell) {
      this.wait();
      try {
        checkBrowser();
        await Promise.all([loadCore(), messages.speak(languageOf(element))]);
      } catch (why) {
        const key = why instanceof Unsupported ? why.key : 'fault-load';
        await this.fail({
          key,
          message: messageOf(why),
          subject: '',
          allowed: '',
          line: undefined,
        });
        return;
      }
    }
    this.shell ??= new Shell(element, this.box.frame, messages, this.perform, this.seekSuccessor);
    if (this.early) this.shell.send(...this.early);
    this.early = undefined;
    const given = OBSERVED.filter((name) => element.hasAttribute(name));
    this.shell.send(
      'Attributes',
      given.flatMap((name) => [name, element.getAttribute(name) ?? '']),
    );
  }

  private wait(): void {
    this.readiness.wait();
    if (this.started && !this.failure) return;
    this.failure = undefined;
    this.box.show('loading');
  }

  private readonly perform = (effect: Effect, position: string): void => {
    const { element, shell } = this;
    if (effect.kind === 'changed') this.emit('daldosa-change', { position });
    if (effect.kind === 'ended') this.emit('daldosa-end', { winner: effect.winner, position });
    if (effect.kind === 'answered') this.emit('daldosa-answer', { correct: effect.correct });
    if (effect.kind === 'error') this.emit('daldosa-error', { message: effect.message });
    if (effect.kind === 'failed') void this.fail(effect.failure);
    if (effect.kind === 'waiting') this.wait();
    if (effect.kind === 'speak') this.followLanguage(true);
    if (effect.kind === 'reflect') {
      this.listening = false;
      if (effect.value === undefined) element.removeAttribute(effect.name);
      else element.setAttribute(effect.name, effect.value);
      this.listening = true;
    }
    if (effect.kind === 'ready') {
      this.box.show((this.failure = undefined));
      if (element.isConnected && !shell?.canvas.isAwake) shell?.canvas.wake();
      this.readiness.resolve();
      this.followLanguage();
      void this.inherit();
    }
  };

  private async fail(failure: Failure): Promise<void> {
    const { box, messages } = this;
    this.readiness.wait();
    box.show((this.failure = failure), !this.started);
    if (failure.key === 'fault-load') void this.seekSuccessor();
    // A listener that is added just after the element still hears of it.
    await Promise.allSettled([messages.speak(languageOf(this.element)), messages.need('faults')]);
    if (this.failure === failure) {
      box.show(failure, !this.started);
      this.readiness.reject(new Error(failure.message));
    }
    this.emit('daldosa-error', { message: failure.message });
  }

  /** A file may be gone because the host has uploaded a newer build, which then takes over. */
  private readonly seekSuccessor = async (wish?: Intent): Promise<void> => {
    const address = new URL(`daldosa.js?at=${String(Date.now())}`, site.root).href;
    const newest = (await import(address).catch(() => ({}))) as {
      _successor?: typeof Controller;
      _buildId?: string;
    };
    const { _successor: Successor, _buildId } = newest;
    if (!Successor || _buildId === buildId || this.isRelieved) return;
    this.isRelieved = true;
    const legacy = { state: this.started?.session.legacy(), wish };
    this.disconnect();
    this.shell?.retire();
    const successor = new Successor(this.element, this.root, this.replace, legacy);
    this.replace(successor);
    if (this.element.isConnected) successor.connect();
  };

  private async inherit(): Promise<void> {
    const { legacy, shell } = this;
    this.legacy = undefined;
    if (!legacy?.state || !shell) return;
    shell.send('Inherit', legacy.state);
    await shell.loaded();
    if (legacy.wish) shell.send(...legacy.wish);
  }

  private followLanguage(again = false): void {
    const { messages, started: shell } = this;
    const language = languageOf(this.element);
    if (!shell || (language === messages.wanted && !again)) return;
    shell.delay.watch(messages.speak(language)).then(
      () => shell.send('Nothing'),
      (why: unknown) => shell.send('LanguageFailed', messageOf(why)),
    );
  }

  private emit<Type extends keyof DaldosaEventDetails>(
    type: Type,
    detail: DaldosaEventDetails[Type],
  ) {
    this.element.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  private set(...intent: Intent): void {
    if (this.started) this.call(...intent);
    else if (this.shell) this.shell.send(...intent);
    else this.early = intent;
  }

  private call(...intent: Intent): void {
    if (!this.started) throw new Error('the game has not loaded; await its ready promise first');
    const { refused } = this.started.send(...intent);
    if (refused) throw new Error(refused.message, { cause: refused });
  }

  /** A call that may have to wait for a part. */
  private async request(...intent: Intent): Promise<void> {
    await this.ready;
    this.call(...intent);
    const refused = await this.shell?.loaded();
    if (refused) throw new Error(refused.message, { cause: refused });
  }
}

/** Scripts without types can pass anything. */
function checkText(value: unknown): string {
  if (typeof value !== 'string') throw new TypeError(`expected text, but got ${String(value)}`);
  return value;
}
