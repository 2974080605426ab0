// A bench is where one kind is made. It lasts until the form is given other contents.

import type { TemplateResult } from 'lit/html.js';
import type { Embedding } from '../snippets.ts';
import type { Faults } from './faults.ts';
import type { Kind, Values } from './kinds.ts';
import type { Preview } from './preview.ts';
import type { Say, Setup } from './setup.ts';
import type { Changes } from './store.ts';

/** What a bench works with. Once the bench has been left, its changes are ignored. */
export interface Form {
  readonly kind: Kind;
  readonly setup: Setup;
  readonly say: Say;
  readonly preview: Preview;
  readonly values: Values;
  readonly embedding: Embedding;
  readonly faults: Faults;
  /** All that stands in the way of copying. */
  readonly problems: string[];
  /** Whether a downloaded picture has the sea. */
  hasSea: boolean;
  edit(changes: Changes): void;
  /** Overwrites some of her work, so that Back undoes it, and starts a new bench. */
  replace(changes: Changes): void;
  keepForBack(): void;
  redraw(): void;
  /** Resolves once `problems` is about the latest change. */
  settled(): Promise<void>;
}

export interface Bench {
  /** The ways to start from something that exists. */
  sources?(): TemplateResult;
  /** The board. It must hold the preview, unless the panel does. */
  stage(): TemplateResult;
  /** What stands beside the board. */
  panel(): TemplateResult;
  /** What the snippet has besides the form's values. */
  derived?(): Values;
  /** Why there is nothing to preview or copy yet. */
  problem?(): string;
  /** What she should know before she copies, though it does not stop her. */
  warning?(): string;
  /** Resolves once the bench has loaded, so that `problem` can be trusted. */
  loaded?: Promise<void>;
}
