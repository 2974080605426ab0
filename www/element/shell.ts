import {
  type Answer,
  type Effect,
  type Failure,
  type Intent,
  type Part,
  type Screen,
  Session,
  type Shelves,
} from '#bindings/board.js';
import { EngineClient } from '../engine/client.ts';
import type { Messages, Say } from '../locales/messages.ts';
import soundPath from '../parts/sound.ts?chunk';
import { loadChunk } from '../platform/chunks.ts';
import { download, MOST_RECORD_BYTES } from '../platform/download.ts';
import type { Context } from '../ui/context.ts';
import { messageOf } from '../ui/explain.ts';
import { adoptStyles } from '../ui/styles.ts';
import { Wording } from '../ui/wording.ts';
import { Canvas } from './canvas.ts';
import { Delay } from './delay.ts';
import { type Loaded, PARTS } from './parts.ts';
import { Renderer } from './renderer.ts';

/** Carries intents to one session, renders its screen and performs its effects. */
export class Shell implements Context {
  /** Filled in by the trimmings, before which the session stores nothing. */
  private readonly shelves = {} as Shelves;
  readonly session = new Session(this.shelves);
  readonly engine = new EngineClient();
  readonly canvas: Canvas = new Canvas(this, this.session);
  readonly delay: Delay = new Delay(this);
  /** Set by the first answer that has one, before which nothing is rendered. */
  screen!: Screen;
  started = false;
  private readonly loads = new Set<Promise<Failure | undefined>>();
  readonly parts: Loaded = {};
  private readonly renderer: Renderer;
  private timer = 0;
  private trimming: Promise<unknown> | undefined;
  private isRetired = false;
  /** The last intent that had to wait for a part. */
  private wish: Intent | undefined;

  /**
   * `tell` gets the effects that concern the element itself, with the position that they are of. `missed`
   * hears that a file could not be loaded.
   */
  constructor(
    private readonly element: HTMLElement,
    readonly frame: HTMLElement,
    readonly messages: Messages,
    private readonly tell: (effect: Effect, position: string) => void,
    private readonly missed: (wish?: Intent) => unknown,
  ) {
    this.renderer = new Renderer(this, this.canvas, this.parts, this.delay);
  }

  get say(): Say {
    return this.messages.say;
  }

  get wording(): Wording {
    return new Wording(this.say, this.screen.board);
  }

  readonly send = (...intent: Intent): Answer => {
    const [name, ...values] = intent;
    if (this.isRetired) return { screen: undefined, effects: [], refused: undefined };
    const bytes = values.find((value) => value instanceof Uint8Array);
    const words = values.filter((value) => value !== bytes).flat();
    const now = performance.now();
    const answer = this.session.send(name, words.map(String), bytes ?? new Uint8Array(), now);
    if (answer.screen) {
      this.screen = answer.screen;
      this.started = true;
      this.renderer.render(answer.effects.find((it) => it.kind === 'announce')?.summary);
      this.canvas.follow();
      for (const name of ['friend', 'studio', 'kiosk'] as const) this.parts[name]?.follow(this);
    }
    const isOwnWish = !/^(Attributes|Loaded|Remedy|Inherit)$/.test(name);
    if (isOwnWish && answer.effects.some(({ kind }) => kind === 'load')) this.wish = intent;
    if (/^(Load|Language|Engine)Failed$/.test(name))
      this.missed(name === 'LoadFailed' ? this.wish : undefined);
    for (const effect of answer.effects) this.perform(effect, answer.screen?.board.position ?? '');
    return answer;
  };

  /** Waits for the parts on their way, and gives the refusal of the intent that waited for them. */
  async loaded(): Promise<Failure | undefined> {
    let refused;
    while (this.loads.size > 0 && !refused) refused = (await Promise.all(this.loads)).find(Boolean);
    return refused;
  }

  /** Lets go of everything outside the element. The game is kept. */
  sleep(): void {
    clearTimeout(this.timer);
    this.canvas.sleep();
    this.engine.release();
    this.send('Sleep');
  }

  /** A newer build has taken over, so no late answer may act. */
  retire(): void {
    this.isRetired = true;
  }

  private perform(effect: Effect, position: string): void {
    const { delay, engine, parts, send } = this;
    // A review and the skill plot show their own progress.
    const isWatched = effect.kind !== 'review' && effect.kind !== 'measure';
    const ask = (ticket: number, answer: Promise<string[]> | undefined): void =>
      void (answer && isWatched ? delay.watch(answer) : answer)?.then(
        (moves) => send('Replied', ticket, moves),
        (why: unknown) => send('EngineFailed', ticket, messageOf(why)),
      );
    switch (effect.kind) {
      case 'timer':
        clearTimeout(this.timer);
        this.timer = window.setTimeout(() => send('Timer', effect.ticket), Math.ceil(effect.delay));
        break;
      case 'warmUp':
        engine.warmUp(effect.start, effect.level);
        break;
      case 'best':
        ask(effect.ticket, engine.best(effect.position, effect.level, effect.seed));
        break;
      case 'hint':
        ask(effect.ticket, parts.hint?.ask(this, effect));
        break;
      case 'review':
        ask(effect.ticket, parts.review?.ask(this, effect));
        break;
      case 'rank':
        ask(effect.ticket, parts.exercise?.ask(this, effect));
        break;
      case 'load': {
        const load = this.load(effect.part).finally(() => this.loads.delete(load));
        this.loads.add(load);
        break;
      }
      case 'trim':
        this.trimming ??= PARTS.trimmings.code().then(
          (part) => this.take('trimmings', part),
          () => {
            this.trimming = undefined;
            this.missed();
          },
        );
        break;
      case 'fetch':
        delay.watch(download(effect.address, MOST_RECORD_BYTES)).then(
          (bytes) => send('Fetched', effect.address, bytes),
          (why: unknown) => send('FetchFailed', effect.address, messageOf(why)),
        );
        break;
      case 'measure':
        ask(effect.ticket, parts.menu?.measure(this, effect));
        break;
      case 'sound':
        // Sound is an ornament: a game goes on in silence if it cannot load.
        loadChunk<typeof import('../parts/sound.ts')>(soundPath)
          .then(({ play }) => play(effect.cues))
          .catch(() => undefined);
        break;
      case 'export':
        parts.menu?.offerExport(effect.file);
        break;
      case 'persist':
        parts.trimmings?.persist();
        break;
      default:
        this.tell(effect, position);
    }
  }

  private async load(name: Part): Promise<Failure | undefined> {
    const { code, words } = PARTS[name];
    let part: object;
    try {
      [part] = await this.delay.watch(
        Promise.all([code() as Promise<object>, ...words.map(this.messages.need)]),
      );
    } catch (why) {
      return this.send('LoadFailed', name, messageOf(why)).refused;
    }
    return this.take(name, part);
  }

  private take(name: Part, part: object & { data?: string[] }): Failure | undefined {
    const { trimmings } = Object.assign(this.parts, { [name]: part });
    if (trimmings) {
      Object.assign(this.shelves, trimmings.shelves);
      // The other parts' styles override the trimmings', whichever has come first.
      for (const { css } of [trimmings, ...Object.values(this.parts)] as { css?: string }[])
        if (css) adoptStyles(this.element, css);
    }
    return this.send('Loaded', name, part.data ?? []).refused;
  }
}
