import {
  annotate,
  type Answer,
  type Chunk,
  type Effect,
  type Failure,
  type Intent,
  type PageEvent,
  readGame,
  savedGames,
  type Screen,
  Session,
} from '#bindings/board.js';
import { EngineClient } from '../engine/client.ts';
import type { Messages, Say } from '../locales/messages.ts';
import type { Context } from '../ui/context.ts';
import { adoptStyles } from '../ui/styles.ts';
import { Wording } from '../ui/wording.ts';
import { Canvas } from './canvas.ts';
import { type Chunks, loadInto } from './chunks.ts';
import { guardAgainstCrashes } from './crash.ts';
import { Delay } from './delay.ts';
import { isErr, perform, resultOf } from './effects.ts';
import { hostOf } from './host.ts';
import { Renderer } from './renderer.ts';

/** A longer delay would overflow `setTimeout`, which then fires at once. */
const LONGEST_TIMEOUT = 2 ** 31 - 1;

/** The effects that concern the element itself. */
export type ElementEffect = Extract<
  Effect,
  { kind: 'waiting' | 'ready' | 'failed' | 'setAttribute' | 'loadLanguage' }
>;

/** What a shell needs of its controller. */
export interface Owner {
  perform(effect: ElementEffect): void;
  dispatch(event: PageEvent, position: string): void;
  /**
   * A file could not be loaded, perhaps while this intent waited for it. The failure waits for the
   * promise, and is never told if a newer build has taken over by then.
   */
  missedFile(intent?: Intent): Promise<unknown>;
  crashed(why: unknown): void;
}

/** Carries intents to one session, renders its screen and performs its effects. */
export class Shell implements Context {
  readonly chunks: Chunks = {};
  readonly session: Session;
  readonly engine = new EngineClient();
  readonly canvas: Canvas;
  readonly delay: Delay = new Delay(this);
  readonly editors = {
    annotate,
    readGame,
    savedGames: (name: string) => savedGames(hostOf(this.chunks), name),
  };
  /** Set by the first answer that has one, before which nothing is rendered. */
  screen!: Screen;
  /** As of the last intent that went well, so that a crash loses nothing. */
  lastGood: { record: string; state: string[] } | undefined;
  /** The player's intent that waits for a chunk, for a newer build to carry out. */
  waiting: Intent | undefined;
  /** Called after every answer. */
  private readonly watchers = new Set<() => void>();
  private readonly renderer: Renderer;
  private readonly loads = new Map<Chunk, Promise<Failure | undefined>>();
  private readonly timers = { step: 0, refresh: 0 };
  /** The key of the last notice that the words for errors were loaded for. */
  private worded: { key: string; isLoading: boolean } | undefined;
  private isStopped = false;

  constructor(
    private readonly element: HTMLElement,
    readonly frame: HTMLElement,
    readonly messages: Messages,
    private readonly owner: Owner,
  ) {
    this.session = guardAgainstCrashes(new Session(hostOf(this.chunks)), (why) => {
      this.stop();
      owner.crashed(why);
    });
    this.canvas = new Canvas(this, this.session);
    this.renderer = new Renderer(this, this.canvas, this.chunks, this.delay);
  }

  get say(): Say {
    return this.messages.say;
  }

  get wording(): Wording {
    return new Wording(this.say, this.screen.board);
  }

  /** Gives the refusal, if there is one. */
  readonly send = (intent: Intent): Failure | undefined => {
    if (this.isStopped) return undefined;
    const answer = this.session.send(intent, performance.now()) as Answer | undefined;
    if (!answer) return undefined;
    if (answer.screen) this.show(answer.screen, answer);
    const isPlayers = typeof intent === 'string' || !('host' in intent || 'reply' in intent);
    const isRetry = typeof intent === 'object' && 'notice' in intent;
    if (isPlayers && !isRetry && answer.effects.some(({ kind }) => kind === 'load'))
      this.waiting = intent;
    for (const effect of answer.effects) this.perform(effect);
    this.watchers.forEach((watcher) => watcher());
    for (const event of answer.events)
      this.owner.dispatch(event, answer.screen?.board.position ?? '');
    return answer.refused;
  };

  /** Loads a chunk, and gives the refusal of any intent that waited for it. */
  readonly load = (chunk: Chunk): Promise<Failure | undefined> => {
    const load = this.loads.get(chunk) ?? this.download(chunk);
    this.loads.set(chunk, load);
    return load;
  };

  /** Waits for the chunks that are loading, and gives the refusal of the intent that waited. */
  async loaded(): Promise<Failure | undefined> {
    let refused;
    while (this.loads.size > 0 && !refused)
      refused = (await Promise.all(this.loads.values())).find(Boolean);
    return refused;
  }

  /** Waits for a screen that passes a test. */
  until(holds: (screen: Screen) => boolean): Promise<void> {
    return new Promise((resolve) => {
      const check = (): void => {
        if (holds(this.screen) && this.watchers.delete(check)) resolve();
      };
      this.watchers.add(check);
      check();
    });
  }

  /** Lets go of everything outside the element. The game is kept. */
  sleep(): void {
    Object.values(this.timers).forEach(clearTimeout);
    this.canvas.sleep();
    this.engine.release();
    this.chunks.friend?.disconnect(this);
    this.send({ host: 'detached' });
  }

  /** After a crash or a takeover, so that no late reply can act. */
  stop(): void {
    this.isStopped = true;
    this.sleep();
  }

  private show(screen: Screen, { effects, refreshIn }: Answer): void {
    const [record, state] = [this.session.record(), this.session.takeoverState()];
    if (this.isStopped) return;
    this.lastGood = { record, state };
    this.screen = this.hasWordsFor(screen) ? screen : { ...screen, notice: undefined };
    this.renderer.render(effects.find((it) => it.kind === 'announce')?.summary);
    this.canvas.follow();
    for (const name of ['friend', 'analysis', 'figure', 'kiosk'] as const)
      this.chunks[name]?.follow(this);
    if (this.chunks.figure) adoptStyles(this.element, this.chunks.figure.shapeCss(this), 'shape');
    this.setTimer('refresh', screen.places && refreshIn, 'refresh');
  }

  /** Loads the words for errors when a notice first needs them, and says whether they have come. */
  private hasWordsFor({ notice }: Screen): boolean {
    const { key, message, detail } = notice?.failure ?? {};
    if (!key || !message || (this.say(key) !== key && !detail)) return true;
    if (this.worded?.key !== key) {
      const worded = { key, isLoading: true };
      this.worded = worded;
      void resultOf(this.messages.need('faults')).then(() => {
        worded.isLoading = false;
        this.send('refresh');
      });
    }
    return !this.worded.isLoading;
  }

  private setTimer(name: 'step' | 'refresh', delay: number | undefined, intent: Intent): void {
    clearTimeout(this.timers[name]);
    if (delay === undefined) return;
    const timeout = Math.min(Math.ceil(delay), LONGEST_TIMEOUT);
    this.timers[name] = window.setTimeout(() => this.send(intent), timeout);
  }

  private perform(effect: Effect): void {
    switch (effect.kind) {
      case 'timer':
        this.setTimer('step', effect.delay, { reply: { timer: effect.ticket } });
        break;
      case 'load':
        void this.load(effect.chunk);
        break;
      case 'announce':
        // The renderer has had it with the screen.
        break;
      case 'waiting':
      case 'ready':
      case 'failed':
      case 'setAttribute':
      case 'loadLanguage':
        this.owner.perform(effect);
        break;
      default:
        void perform(effect, this, this.chunks).then(async (reply) => {
          if (!reply) return;
          if (Object.values(reply).flat().some(isErr)) await this.owner.missedFile();
          this.send({ reply });
        });
    }
  }

  private async download(chunk: Chunk): Promise<Failure | undefined> {
    const loading = loadInto(this.chunks, chunk, this.element, this.messages);
    const result = await resultOf(this.delay.watch(loading).then(() => undefined));
    if (isErr(result)) await this.owner.missedFile(this.waiting);
    this.loads.delete(chunk);
    const refused = this.send({ reply: { load: [chunk, result] } });
    if (!isErr(result) && this.loads.size === 0) this.waiting = undefined;
    return refused;
  }
}
