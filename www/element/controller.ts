import type { Failure, FriendView, Intent, PageEvent } from '#bindings/board.js';
import type { Studio } from '../chunks/analysis/api.ts';
import { Messages } from '../locales/messages.ts';
import { languageOf, watchLanguage } from '../locales/page-language.ts';
import { loadCore } from '../platform/core.ts';
import { RETRY_PAUSE, within } from '../platform/download.ts';
import { addressOf } from '../platform/site.ts';
import { checkBrowser, Unsupported } from '../platform/support.ts';
import { messageOf } from '../ui/explain.ts';
import type { DaldosaEventDetails, LinkOptions, PictureType } from './api.ts';
import { OBSERVED } from './attributes.ts';
import { Box } from './box.ts';
import { resultOf } from './effects.ts';
import { Readiness } from './readiness.ts';
import { type ElementEffect, Shell } from './shell.ts';
import { freshCopy, newerBuild, pendingIntent, type Takeover } from './takeover.ts';

/** A failure is told after so many milliseconds, even if a newer build may yet mend it. */
const WAIT_FOR_BUILD = 3000;

/** Turns one element's attributes and calls into intents, and failures into a message. */
export class Controller {
  private readonly box: Box;
  private readonly messages = new Messages();
  private readonly readiness = new Readiness();
  private shell: Shell | undefined;
  /** A position or record that was set before there was a session to take it. */
  private early: Intent | undefined;
  private failure: Failure | undefined;
  /** False while the element sets one of its own attributes, and before it is in a page. */
  private listening = false;
  private isReplaced = false;
  private unwatchLanguage: (() => void) | undefined;

  constructor(
    private readonly element: HTMLElement,
    private readonly root: ShadowRoot,
    private readonly replace: (successor: Controller) => void,
    private takeover?: Takeover,
  ) {
    this.box = new Box(element, root, this.messages, () => void this.follow());
  }

  get ready(): Promise<void> {
    return this.readiness.promise;
  }

  get position(): string {
    return this.started?.screen.board.position ?? this.takeover?.position ?? '';
  }

  set position(text: string) {
    this.set({ load: { position: checkText(text) } });
  }

  get record(): string {
    return this.shell?.lastGood?.record ?? this.takeover?.record ?? '';
  }

  set record(text: string) {
    this.set({ load: { record: checkText(text) } });
  }

  get moves(): string[] {
    return this.started?.session.moves() ?? [];
  }

  get seat(): 'a' | 'b' | null {
    return this.friend?.side ?? null;
  }

  get turnLink(): string | null {
    // Another window may have played on.
    if (this.friend && !this.hasCrashed) this.call('refresh');
    const link = this.friend?.link;
    if (link) this.call({ friend: { handedOver: link } });
    return link ? addressOf(link, this.messages.language) : null;
  }

  newGame(): void {
    this.call('newGame');
  }

  throwDice(): void {
    this.call({ board: 'throw' });
  }

  play(move: string): void {
    this.call({ board: { move: checkText(move) } });
  }

  undo(): void {
    this.call({ board: 'undo' });
  }

  async invite(): Promise<string> {
    await this.request({ open: 'invite' });
    const { turnLink } = this;
    if (!turnLink) throw new Error('the invitation was overtaken by something else');
    return turnLink;
  }

  async openLink(address: string, options?: LinkOptions): Promise<void> {
    const text = checkText(address);
    await this.request({ open: options?.ask ? { offer: text } : { link: text } });
    await this.shell?.until(({ mode }) => mode.kind !== 'invitation');
  }

  async picture(type: PictureType): Promise<Blob> {
    return (await this.studio()).picture(type, true).catch(async (why: unknown) => {
      // Its module is loaded last, and may have gone since the chunk came.
      await this.tryNewerBuild();
      throw why;
    });
  }

  async studio(): Promise<Studio> {
    await this.ready;
    const { shell } = this;
    if (!shell?.chunks.analysis) await shell?.load('analysis');
    if (!shell?.chunks.analysis) throw new Error('the analysis board could not be loaded');
    return shell.chunks.analysis.workbench(shell, shell.editors);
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
    return this.shell?.lastGood ? this.shell : undefined;
  }

  private get friend(): FriendView | undefined {
    const mode = this.started?.screen.mode;
    return mode?.kind === 'friend' ? mode.view : undefined;
  }

  private get hasCrashed(): boolean {
    return this.failure?.key === 'fault-crash';
  }

  /** Hands the attributes to the session. It waits only the first time, for the session to load. */
  private async follow(): Promise<void> {
    const { element, messages } = this;
    if (this.hasCrashed) {
      this.handOver(await freshCopy());
      return;
    }
    if (!this.shell) {
      this.wait();
      try {
        checkBrowser();
        await Promise.all([loadCore(), messages.speak(languageOf(element))]);
      } catch (why) {
        if (why instanceof Unsupported) return this.fail(failure(why.key, why.message));
        await this.tryNewerBuild();
        if (!this.isReplaced) await this.fail(failure('fault-load', messageOf(why)));
        return;
      }
    }
    this.shell ??= new Shell(element, this.box.frame, messages, {
      perform: (effect) => this.perform(effect),
      dispatch: (event, position) => this.dispatch(event, position),
      missedFile: (intent) => this.tryNewerBuild(intent),
      crashed: (why) => void this.fail(failure('fault-crash', `the game crashed: ${String(why)}`)),
    });
    if (this.early) this.shell.send(this.early);
    this.early = undefined;
    const given = OBSERVED.filter((name) => element.hasAttribute(name));
    const attributes = given.map((it): [string, string] => [it, element.getAttribute(it) ?? '']);
    this.shell.send({ host: { attributes } });
  }

  private wait(): void {
    this.readiness.wait();
    if (this.started && !this.failure) return;
    this.failure = undefined;
    this.box.show('loading');
  }

  private perform(effect: ElementEffect): void {
    switch (effect.kind) {
      case 'waiting':
        this.wait();
        break;
      case 'failed':
        void this.fail(effect.failure);
        break;
      case 'loadLanguage':
        this.followLanguage(true);
        break;
      case 'setAttribute':
        this.listening = false;
        if (effect.value === undefined) this.element.removeAttribute(effect.name);
        else this.element.setAttribute(effect.name, effect.value);
        this.listening = true;
        break;
      case 'ready':
        if (this.hasCrashed) break;
        this.failure = undefined;
        this.showBoard();
    }
  }

  private showBoard(): void {
    const { element, shell } = this;
    this.box.show(undefined);
    if (element.isConnected && !shell?.canvas.isAwake) shell?.canvas.wake();
    // Waking draws the board, which may fail.
    if (!this.failure) this.readiness.resolve();
    this.followLanguage();
    void this.takeOver();
  }

  private dispatch(event: PageEvent, position: string): void {
    switch (event.kind) {
      case 'change':
        this.emit('daldosa-change', { position });
        break;
      case 'end':
        this.emit('daldosa-end', { winner: event.winner, position });
        break;
      case 'answer':
        this.emit('daldosa-answer', { correct: event.correct });
        break;
      case 'error':
        this.emit('daldosa-error', { message: event.message });
    }
  }

  private async fail(failure: Failure): Promise<void> {
    const { box, element, messages } = this;
    this.readiness.wait();
    box.show((this.failure = failure), !this.started);
    // The wait also lets a listener that is added just after the element hear of it.
    await Promise.allSettled([messages.speak(languageOf(element)), messages.need('faults')]);
    if (this.failure === failure) {
      box.show(failure, !this.started);
      this.readiness.reject(new Error(failure.message));
    }
    this.emit('daldosa-error', { message: failure.message });
    // Nobody is there to press a kiosk's button.
    if (!element.hasAttribute('kiosk') || !/^fault-(load|download|crash)$/.test(failure.key))
      return;
    setTimeout(() => {
      if (this.failure === failure && element.isConnected && !this.isReplaced) void this.follow();
    }, RETRY_PAUSE);
  }

  /** A file may be gone because the host has uploaded a newer build. */
  private tryNewerBuild(intent?: Intent): Promise<unknown> {
    const trying = newerBuild<typeof Controller>().then((it) => this.handOver(it, intent));
    return resultOf(within(WAIT_FOR_BUILD, trying));
  }

  private handOver(Successor: typeof Controller | undefined, intent?: Intent): void {
    if (!Successor || this.isReplaced) return;
    this.isReplaced = true;
    this.shell?.stop();
    this.disconnect();
    // A state that was handed to this controller is passed on if it was never taken up.
    const takeover = this.takeover ?? {
      state: this.shell?.lastGood?.state,
      intent: intent ?? this.early,
      position: this.position,
      record: this.record,
      hadFocus: this.root.activeElement !== null,
    };
    const successor = new Successor(this.element, this.root, this.replace, takeover);
    this.replace(successor);
    successor.ready.then(
      () => this.readiness.resolve(),
      (why: unknown) => this.readiness.reject(why as Error),
    );
    if (this.element.isConnected) successor.connect();
  }

  private async takeOver(): Promise<void> {
    const { shell, takeover } = this;
    this.takeover = undefined;
    if (!takeover || !shell) return;
    if (takeover.state) shell.send({ host: { takeOver: takeover.state } });
    if (takeover.hadFocus)
      shell.frame.querySelector<HTMLElement>('[tabindex="0"]')?.focus({ preventScroll: true });
    await shell.loaded();
    const intent = pendingIntent(takeover);
    if (intent) shell.send(intent);
  }

  private followLanguage(again = false): void {
    const { messages, started: shell } = this;
    const language = languageOf(this.element);
    if (!shell || (language === messages.wanted && !again)) return;
    shell.delay.watch(messages.speak(language)).then(
      () => shell.send('refresh'),
      async (why: unknown) => {
        await this.tryNewerBuild();
        shell.send({ reply: { languageFailed: messageOf(why) } });
      },
    );
  }

  private emit<Type extends keyof DaldosaEventDetails>(
    type: Type,
    detail: DaldosaEventDetails[Type],
  ) {
    this.element.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  private set(intent: Intent): void {
    if (this.started) this.call(intent);
    else if (this.shell) this.shell.send(intent);
    else this.early = intent;
  }

  private call(intent: Intent): void {
    if (!this.started) throw new Error('the game has not loaded; await its ready promise first');
    const refused = this.started.send(intent) ?? (this.hasCrashed ? this.failure : undefined);
    if (refused) throw new Error(refused.message, { cause: refused });
  }

  /** A call that may have to wait for a chunk. If a newer build takes over, the element calls again. */
  private async request(intent: Intent): Promise<void> {
    await this.ready;
    this.call(intent);
    if (this.shell) this.shell.waiting = undefined;
    const refused = await this.shell?.loaded();
    if (this.isReplaced) throw new Error('a newer build has taken over');
    if (refused) throw new Error(refused.message, { cause: refused });
  }
}

const failure = (key: string, message: string): Failure => ({
  key,
  message,
  subject: '',
  detail: '',
  line: undefined,
});

/** Scripts without types can pass anything. */
function checkText(value: unknown): string {
  if (typeof value !== 'string') throw new TypeError(`expected text, but got ${String(value)}`);
  return value;
}
