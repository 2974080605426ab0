// The form of the chosen kind, from when it is given its contents until it is given others.

import type { Embedding } from '../snippets.ts';
import type { Bench, Form } from './bench.ts';
import { BENCHES } from './benches/index.ts';
import { embeddingOf } from './embedding.ts';
import { formFaults, type Faults } from './faults.ts';
import { usesMoreFields } from './fields.ts';
import { readFolder } from './folder.ts';
import type { Kind, Values } from './kinds.ts';
import { Preview } from './preview.ts';
import type { Say, Setup } from './setup.ts';
import { changed, type Changes, type Store } from './store.ts';

export const OWN_FOLDER = new URL('..', location.href).href;

export class OpenForm implements Form {
  readonly kind: Kind;
  readonly preview: Preview;
  readonly bench: Bench;
  readonly startsUnfolded: boolean;
  private readonly revision: number;

  constructor(
    private readonly store: Store,
    readonly setup: Setup,
    readonly say: Say,
    readonly redraw: () => void,
  ) {
    this.kind = store.work.kind;
    this.revision = store.revision;
    this.preview = new Preview(redraw);
    this.startsUnfolded = usesMoreFields(this);
    this.bench = new BENCHES[this.kind](this);
  }

  get isCurrent(): boolean {
    return this.revision === this.store.revision;
  }

  get values(): Values {
    return this.store.values;
  }

  get hasSea(): boolean {
    return this.store.work.hasSea;
  }

  set hasSea(hasSea: boolean) {
    this.store.choose({ hasSea });
  }

  get embedding(): Embedding {
    const values = { ...this.values, ...this.bench.derived?.() };
    return embeddingOf(this.kind, values, this.folder ?? OWN_FOLDER, this.setup);
  }

  /** Nothing where what she has typed is no address. */
  get folder(): string | undefined {
    const folder = readFolder(this.store.work.folder, OWN_FOLDER);
    return 'address' in folder ? folder.address : undefined;
  }

  get faults(): Faults {
    const faults = formFaults(this.kind, this.values, this.folder ?? OWN_FOLDER, this.say);
    const folder = readFolder(this.store.work.folder, OWN_FOLDER);
    return 'fault' in folder ? { ...faults, folder: this.say(folder.fault) } : faults;
  }

  get problems(): string[] {
    const { rejection } = this.preview;
    const unfinished = this.bench.problem?.() ?? '';
    const refused = unfinished || (rejection && this.say('fault-preview', { cause: rejection }));
    return [refused, ...Object.values(this.faults)].filter(Boolean);
  }

  /** Hands the preview whatever the bench has finished. */
  updatePreview(): void {
    const { embedding, faults } = this;
    if (this.bench.problem?.() || faults.src) return;
    this.preview.show(faults.height ? { ...embedding, height: undefined } : embedding);
  }

  edit(changes: Changes): void {
    if (this.isCurrent) this.store.edit(changes);
  }

  replace(changes: Changes): void {
    if (this.isCurrent) this.store.open(this.kind, changed(this.values, changes));
  }

  keepForBack(): void {
    if (this.isCurrent) this.store.keepForBack();
  }

  async settled(): Promise<void> {
    await this.bench.loaded;
    await this.preview.settled();
  }
}
