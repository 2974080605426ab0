import type { Effect, Reply } from '#bindings/board.js';
import soundPath from '../chunks/sound.ts?chunk';
import { loadChunk } from '../platform/chunks.ts';
import { download, MOST_RECORD_BYTES } from '../platform/download.ts';
import { persist } from '../platform/storage.ts';
import type { Context } from '../ui/context.ts';
import { messageOf } from '../ui/explain.ts';
import type { Chunks } from './chunks.ts';

/** The effects that need neither the shell's own state nor the element. */
export type Errand = Extract<
  Effect,
  {
    kind:
      | 'warmUp'
      | 'best'
      | 'hint'
      | 'rank'
      | 'explain'
      | 'review'
      | 'measure'
      | 'fetch'
      | 'sound'
      | 'export'
      | 'persist';
  }
>;

type Result<Value> = { Ok: Value } | { Err: string };

/** A promise's outcome, as serde reads a Rust `Result`. */
export const resultOf = <Value>(work: Promise<Value>): Promise<Result<Value>> =>
  work.then(
    (value) => ({ Ok: value }),
    (why: unknown) => ({ Err: messageOf(why) }),
  );

export const isErr = (value: unknown): boolean => value instanceof Object && 'Err' in value;

/** Performs an effect, and gives the reply for the session if it has one. */
export async function perform(
  effect: Errand,
  context: Context,
  chunks: Chunks,
): Promise<Reply | undefined> {
  const { delay, engine } = context;
  const watched = <Value>(work: Promise<Value>) => resultOf(delay.watch(work));
  switch (effect.kind) {
    case 'warmUp':
      engine.warmUp(effect.start, effect.level);
      return undefined;
    case 'best': {
      const { level, position, seed, ticket } = effect;
      return { best: [ticket, await watched(engine.best(position, level, seed))] };
    }
    case 'hint':
      return (
        chunks.hint && { hint: [effect.ticket, await watched(chunks.hint.ask(context, effect))] }
      );
    case 'rank':
      return (
        chunks.exercise && {
          rank: [effect.ticket, await watched(chunks.exercise.ask(context, effect))],
        }
      );
    case 'explain':
      return { explain: [effect.ticket, (await chunks.puzzles?.explain(context, effect)) ?? ''] };
    // These two show their own progress.
    case 'review':
      return (
        chunks.review && {
          review: [effect.ticket, await resultOf(chunks.review.ask(context, effect))],
        }
      );
    case 'measure':
      return { measure: [effect.ticket, await chunks.menu?.measure(context, effect)] };
    case 'fetch':
      return {
        fetch: [effect.address, await watched(download(effect.address, MOST_RECORD_BYTES))],
      };
    case 'sound':
      // If the sounds cannot be loaded, the game goes on in silence.
      await loadChunk<typeof import('../chunks/sound.ts')>(soundPath)
        .then(({ play }) => play(effect.sounds))
        .catch(() => undefined);
      return undefined;
    case 'export':
      chunks.menu?.offerExport(effect.file);
      return undefined;
    case 'persist':
      persist();
      return undefined;
  }
}
