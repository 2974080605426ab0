import { STUDIO, type Studio } from '../chunks/analysis/api.ts';
import type { DaldosaGame, LinkOptions, PictureType } from './api.ts';
import { OBSERVED } from './attributes.ts';
import { Controller } from './controller.ts';

/**
 * `<daldosa-game>`. A page can define it only once, so it does nothing itself: a later build's
 * controller may take over behind it, and must then answer to all that is asked here.
 */
export class GameElement extends HTMLElement implements DaldosaGame {
  static readonly observedAttributes = OBSERVED;

  #controller = new Controller(this, this.attachShadow({ mode: 'open' }), (successor) => {
    this.#controller = successor;
  });

  constructor() {
    super();
    // A script may have set these before the element was defined.
    for (const name of ['position', 'record'] as const) {
      const early = Object.getOwnPropertyDescriptor(this, name);
      if (early && Reflect.deleteProperty(this, name)) this[name] = String(early.value);
    }
  }

  get ready(): Promise<void> {
    return this.#controller.ready;
  }

  get position(): string {
    return this.#controller.position;
  }

  set position(text: string) {
    this.#controller.position = text;
  }

  get record(): string {
    return this.#controller.record;
  }

  set record(text: string) {
    this.#controller.record = text;
  }

  get moves(): string[] {
    return this.#controller.moves;
  }

  get seat(): 'a' | 'b' | null {
    return this.#controller.seat;
  }

  get turnLink(): string | null {
    return this.#controller.turnLink;
  }

  newGame(): void {
    this.#controller.newGame();
  }

  throwDice(): void {
    this.#controller.throwDice();
  }

  play(move: string): void {
    this.#controller.play(move);
  }

  undo(): void {
    this.#controller.undo();
  }

  invite(): Promise<string> {
    return this.#ask((it) => it.invite());
  }

  openLink(address: string, options?: LinkOptions): Promise<void> {
    return this.#ask((it) => it.openLink(address, options));
  }

  picture(type: PictureType): Promise<Blob> {
    return this.#ask((it) => it.picture(type));
  }

  [STUDIO](): Promise<Studio> {
    return this.#ask((it) => it.studio());
  }

  connectedCallback(): void {
    this.#controller.connect();
  }

  disconnectedCallback(): void {
    this.#controller.disconnect();
  }

  attributeChangedCallback(name: string, before: string | null, after: string | null): void {
    if (before !== after) this.#controller.change(name);
  }

  /** A call that is cut short by a takeover is made again. */
  #ask<Value>(call: (controller: Controller) => Promise<Value>): Promise<Value> {
    const asked = this.#controller;
    return call(asked).catch((why: unknown) => {
      if (asked === this.#controller) throw why;
      return this.#ask(call);
    });
  }
}
