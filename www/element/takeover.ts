// One controller can replace another behind an element: a newer build's, when the host has removed
// this build's files, or a fresh copy of this one after a crash.

import type { Intent } from '#bindings/board.js';
import { buildId } from '../platform/build.ts';
import { fileAt } from '../platform/site.ts';

/** What a controller hands to its successor. It passes between builds, so it may only grow. */
export interface Takeover {
  /** From `Session.takeoverState`; nothing if no game had started. */
  state: string[] | undefined;
  /** What the player had asked for when a chunk was found to be gone. */
  intent?: Intent | undefined;
  /** What the element's members give until the successor has started. */
  position?: string;
  record?: string;
  hadFocus?: boolean;
  /** `intent`, from the builds whose intents were a name and its arguments. */
  wish?: [name: string, argument?: unknown];
}

/** The exports of daldosa.js. */
interface Build<Controller> {
  _successor?: Controller;
  _buildId?: string;
}

const importBuild = <Controller>(address: URL): Promise<Build<Controller>> =>
  (import(address.href) as Promise<Build<Controller>>).catch(() => ({}));

/** The controller class of the host's daldosa.js, if that is no longer this build. */
export async function newerBuild<Controller>(): Promise<Controller | undefined> {
  const build = await importBuild<Controller>(fileAt(`daldosa.js?at=${String(Date.now())}`));
  return build._buildId === buildId ? undefined : build._successor;
}

/** This build's controller class, with a WebAssembly instance of its own. */
export async function freshCopy<Controller>(): Promise<Controller | undefined> {
  // A new fragment makes a new module from the same cached file, so this works offline too.
  const address = new URL(`#${String(Math.random())}`, import.meta.url);
  return (await importBuild<Controller>(address))._successor;
}

/** What the player had asked for, as an intent of this build. */
export function pendingIntent({ intent, wish }: Takeover): Intent | undefined {
  const [name = '', argument] = wish ?? [];
  const intents: Partial<Record<string, Intent>> = {
    Page: { menu: { open: argument === 'puzzles' ? 'puzzles' : 'main' } },
    Lesson: { open: { lesson: Number(argument) } },
    Puzzle: { open: { puzzle: Number(argument) } },
    Puzzles: { open: 'puzzles' },
    Daily: { open: 'daily' },
    Review: { open: 'review' },
    Analyse: { open: 'analysis' },
    Invite: { open: 'invite' },
    OpenLink: { open: { link: String(argument) } },
    OpenText: { open: { link: String(argument) } },
    OpenKept: { open: { saved: String(argument) } },
    Hint: { play: 'hint' },
  };
  return intent ?? intents[name];
}
