import { Table, type View } from '#bindings/board.js';
import { CHOICES } from '../element/attributes.ts';
import { faultOf } from '../element/faults.ts';
import type { Session } from '../element/session.ts';
import type { Settings } from '../element/settings.ts';
import { languages } from '../locales/languages.ts';
import { NewerError, Store, type Trouble } from './store.ts';

const ALLOWED: Partial<Record<string, readonly string[]>> = {
  ...CHOICES,
  side: ['a', 'b'],
  lang: languages,
};

export interface KeptGame {
  key: string;
  time: number;
  view: View;
}

/**
 * Keeps a session's games and settings. Each game has a key of its own, and a tab writes only over
 * what it last saw there, so neither a new game nor another tab can destroy one.
 */
export class Shelf {
  private readonly store: Store;
  private readonly told = new Set<Trouble>();
  /** Where this tab's game is kept, and what this tab last saw there. */
  private slot: { key: string; text: string | undefined; untouched: boolean } | undefined;
  private lastSave: string | undefined;

  constructor(
    private readonly session: Session,
    name: string,
  ) {
    this.store = new Store(name, (trouble) => {
      if (!this.told.has(trouble)) session.notice = { text: () => session.say(`keep-${trouble}`) };
      this.told.add(trouble);
    });
  }

  settings(): Partial<Settings> {
    const defaults: Record<string, unknown> = { ...this.session.settings };
    const fits = ([name, value]: [string, unknown]): boolean =>
      typeof value === typeof defaults[name] && (ALLOWED[name]?.includes(value as string) ?? true);
    return (
      this.store.read('settings', (fields) =>
        Object.fromEntries(Object.entries(fields).filter(fits)),
      ) ?? {}
    );
  }

  storeSettings(changes: Partial<Settings>): void {
    this.store.amend('settings', changes);
  }

  /** This tab's game after a reload; in a new tab, the game that was played last. */
  currentGame(): Table | undefined {
    const own = this.store.text('current', 'sessionStorage');
    const key =
      own && this.store.text(own)
        ? own
        : this.store.read('latest', (fields) => String(fields['key']));
    return key ? this.take(key) : undefined;
  }

  /** Opens a kept game, which later moves are then stored over. */
  take(key: string): Table | undefined {
    const table = this.peek(key)?.table;
    if (table) {
      this.slot = { key, text: this.store.text(key), untouched: table.view().moments === 0 };
      this.lastSave = table.save();
      this.store.putText('current', key, 'sessionStorage');
    }
    return table;
  }

  /** Opens a kept game to look at. */
  peek(key: string): { table: Table; time: number } | undefined {
    return this.store.read(key, ({ save, time }) => {
      try {
        return { table: Table.resume(String(save)), time: Number(time) || 0 };
      } catch (why) {
        throw faultOf(why)?.key === 'record-newer' ? new NewerError() : why;
      }
    });
  }

  /** The next game stored is another one. A game in which nothing happened gives up its place. */
  startAnother(): void {
    if (!this.slot?.untouched) this.slot = undefined;
    this.lastSave = undefined;
  }

  storeGame(): void {
    const { game, view } = this.session;
    const save = game.save();
    if (save === this.lastSave) return;
    const { slot, store } = this;
    const key =
      slot && store.text(slot.key) === slot.text
        ? slot.key
        : `game:${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 8)}`;
    if (!store.write(key, { time: Date.now(), save })) return;
    this.slot = { key, text: store.text(key), untouched: view.moments === 0 && !view.winner };
    this.lastSave = save;
    store.putText('current', key, 'sessionStorage');
    store.amend('latest', { key });
  }

  /** Every game in which something has happened, latest first. */
  games(): KeptGame[] {
    const games = this.store.keys('game:').flatMap((key) => {
      const kept = this.peek(key);
      if (!kept) return [];
      const view = kept.table.view();
      kept.table.free();
      return view.moments > 0 || view.winner ? [{ key, time: kept.time, view }] : [];
    });
    return games.sort((one, other) => other.time - one.time);
  }

  /** The text of each entry that could not be read. */
  setAside(): string[] {
    return this.store.keys('aside:').map((key) => this.store.text(key) ?? '');
  }

  clear(): void {
    for (const key of this.store.keys()) this.store.remove(key);
  }
}
