import type { Host } from '#bindings/board.js';
import { storage } from '../platform/storage.ts';
import type { Chunks } from './chunks.ts';

/** What a session needs at once, and so cannot ask for by an effect. */
export const hostOf = (chunks: Chunks): Host => ({
  ...storage,
  isLoaded: (chunk) => chunks[chunk] !== undefined,
  puzzleSets: () => chunks.puzzles?.sets ?? [],
  puzzle: (index) => chunks.puzzles?.records[index] ?? '',
  exchange: (request) => chunks.friend?.exchange(request),
});
