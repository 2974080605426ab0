/** The version of the envelope around everything that is stored. */
const VERSION = 1;

export type Trouble = 'failed' | 'damaged' | 'newer';

/** Thrown by a reader for something that a later release wrote. */
export class NewerError extends Error {}

/** The part of `localStorage` under one name. Nothing here throws: trouble is reported. */
export class Store {
  private readonly prefix: string;

  constructor(
    name: string,
    private readonly report: (trouble: Trouble) => void,
  ) {
    this.prefix = `daldosa:${encodeURIComponent(name)}:`;
  }

  text(key: string, area: 'localStorage' | 'sessionStorage' = 'localStorage'): string | undefined {
    try {
      return window[area].getItem(this.prefix + key) ?? undefined;
    } catch {
      return undefined;
    }
  }

  putText(
    key: string,
    text: string,
    area: 'localStorage' | 'sessionStorage' = 'localStorage',
  ): boolean {
    try {
      window[area].setItem(this.prefix + key, text);
      return true;
    } catch {
      if (area === 'localStorage') this.report('failed');
      return false;
    }
  }

  /** What `interpret` makes of an entry. One that cannot be read is moved aside, whole. */
  read<Value>(
    key: string,
    interpret: (fields: Record<string, unknown>) => Value,
  ): Value | undefined {
    const text = this.text(key);
    if (text === undefined) return undefined;
    try {
      const fields = JSON.parse(text) as Record<string, unknown>;
      if (fields['version'] === VERSION) return interpret(fields);
      throw Number(fields['version']) > VERSION ? new NewerError() : new Error();
    } catch (why) {
      if (this.putText(`aside:${key}:${String(Date.now())}`, text)) this.remove(key);
      this.report(why instanceof NewerError ? 'newer' : 'damaged');
      return undefined;
    }
  }

  write(key: string, fields: Record<string, unknown>): boolean {
    return this.putText(key, JSON.stringify({ version: VERSION, ...fields }));
  }

  /** Changes some fields of an entry. An unreadable one that could not be moved aside is left alone. */
  amend(key: string, changes: object): void {
    const fields = this.read(key, (old) => old);
    if (fields ?? this.text(key) === undefined) this.write(key, { ...fields, ...changes });
  }

  keys(start = ''): string[] {
    try {
      return Object.keys(localStorage).flatMap((key) =>
        key.startsWith(this.prefix + start) ? [key.slice(this.prefix.length)] : [],
      );
    } catch {
      return [];
    }
  }

  remove(key: string): void {
    localStorage.removeItem(this.prefix + key);
  }
}
