// Holds the editor's work, and keeps it in the page's address.

import { describe, type Kind, type Values } from './kinds.ts';
import { fromFragment, NEW_WORK, toFragment, type Work } from './work.ts';

/** New values by their names. `undefined` removes one. */
export type Changes = Record<string, string | undefined>;

export const changed = (values: Values, changes: Changes): Values =>
  Object.fromEntries(
    Object.entries({ ...values, ...changes }).filter(
      (pair): pair is [string, string] => pair[1] !== undefined,
    ),
  );

export class Store {
  work = fromFragment(location.hash) ?? NEW_WORK;
  /** Counts the times that the form was given other contents, as opposed to being edited. */
  revision = 0;
  private retry: number | undefined;

  constructor(
    private readonly pageLanguage: string,
    private readonly redraw: () => void,
  ) {
    addEventListener('hashchange', () => this.followAddress());
  }

  get values(): Values {
    const { kind, forms } = this.work;
    return forms[kind] ?? { lang: this.pageLanguage, ...describe(kind).defaults };
  }

  choose(choices: Partial<Work>): void {
    if (choices.kind && choices.kind !== this.work.kind) this.revision++;
    this.set({ ...this.work, ...choices });
  }

  edit(changes: Changes): void {
    const { kind, forms } = this.work;
    this.set({ ...this.work, forms: { ...forms, [kind]: changed(this.values, changes) } });
  }

  /** Lets Back return to the work as it is now, before something overwrites it. */
  keepForBack(): void {
    this.writeAddress();
    history.pushState(null, '', location.href);
  }

  /** Fills a kind's form with other contents, and shows it. */
  open(kind: Kind, values: Values, choices: Partial<Work> = {}): void {
    if (this.work.forms[kind]) this.work = { ...this.work, kind };
    this.keepForBack();
    this.revision++;
    this.set({ ...this.work, ...choices, kind, forms: { ...this.work.forms, [kind]: values } });
  }

  private set(work: Work): void {
    this.work = work;
    this.writeAddress();
    this.redraw();
  }

  /** An address decides the form that it shows. The other kinds keep their latest work. */
  private followAddress(): void {
    const found = fromFragment(location.hash);
    if (!found) {
      this.writeAddress();
      return;
    }
    const others = Object.entries(this.work.forms).filter(([kind]) => kind !== found.kind);
    this.revision++;
    this.set({ ...found, forms: { ...found.forms, ...Object.fromEntries(others) } });
  }

  private writeAddress(): void {
    const fragment = toFragment(this.work);
    clearTimeout(this.retry);
    try {
      history.replaceState(null, '', fragment);
    } catch {
      // Past a rate that fast typing can reach, Safari throws where others ignore the call.
    }
    if (location.hash !== fragment) this.retry = window.setTimeout(() => this.writeAddress(), 1000);
  }
}
