// The element as the reader will get it. It is also the judge of whether the snippet works.

import { OBSERVED } from '../../element/attributes.ts';
import type { Attributes, Embedding } from '../snippets.ts';
import { causeOf, createGame, whenReady } from './elements.ts';

/** Half an address is an error, so the preview waits for a pause in the typing. */
const PAUSE_MS = 250;

/** A preview stores nothing and calls no relay. */
const isShown = (name: string) => OBSERVED.includes(name) && name !== 'save' && name !== 'relay';

export const showable = ({ attributes }: Embedding): Attributes =>
  Object.fromEntries(Object.entries(attributes).filter(([name]) => isShown(name)));

export class Preview {
  element = createGame('preview', {});
  /** Why the element refuses the attributes, if it does. */
  rejection = '';
  /** Called when the element has taken new attributes, or refused them. */
  onJudged: (() => void) | undefined;
  private wanted: Attributes | undefined;
  private applied: Attributes = {};
  private pause: number | undefined;
  private verdict = Promise.resolve();

  constructor(private readonly changed: () => void) {}

  show(embedding: Embedding): void {
    const { height } = embedding;
    this.element.style.height = height === undefined ? '' : `${height}px`;
    const wanted = showable(embedding);
    if (JSON.stringify(wanted) === JSON.stringify(this.wanted)) return;
    const isFirst = !this.wanted;
    this.wanted = wanted;
    clearTimeout(this.pause);
    if (isFirst) this.apply();
    else this.pause = window.setTimeout(() => this.apply(), PAUSE_MS);
  }

  /** Starts afresh in a new element, which also fetches a record anew. */
  restart(): void {
    this.element = createGame('preview', {});
    this.applied = {};
    this.apply();
    this.changed();
  }

  /** Resolves once `rejection` is about the latest attributes. */
  async settled(): Promise<void> {
    if (this.pause !== undefined) this.apply();
    await this.verdict;
  }

  private apply(): void {
    const { element, applied, wanted = {} } = this;
    clearTimeout(this.pause);
    this.pause = undefined;
    for (const name of Object.keys(applied)) if (!(name in wanted)) element.removeAttribute(name);
    for (const [name, value] of Object.entries(wanted)) {
      if (applied[name] !== value) element.setAttribute(name, value);
    }
    this.applied = wanted;
    const judge = (rejection: string) => {
      if (verdict !== this.verdict) return;
      this.rejection = rejection;
      this.onJudged?.();
      this.changed();
    };
    const verdict: Promise<void> = whenReady(element).then(
      () => judge(''),
      (why: unknown) => judge(causeOf(element, why)),
    );
    this.verdict = verdict;
  }
}
