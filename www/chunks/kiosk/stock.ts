import type { Chunk } from '#bindings/board.js';
import type { Catalogue } from '../../locales/messages.ts';
import { loadChunk } from '../../platform/chunks.ts';
import type { Context } from '../../ui/context.ts';
import soundPath from '../sound.ts?chunk';

const CHUNKS: Chunk[] = ['menu', 'lessons', 'puzzles', 'replay', 'review', 'hint', 'analysis'];
const CATALOGUES: Catalogue[] = [
  'faults',
  'menu',
  'replay',
  'learn',
  'coach',
  'studio',
  'figure',
  'kiosk',
];

/** Fetches all that a visitor can reach now, in case the network goes. What fails is tried when needed. */
export function stockUp({ engine, load, messages }: Context): void {
  const words = messages.prefetch(['game', ...CATALOGUES]);
  const computer = engine.connection().then((connection) => connection.stock());
  void Promise.allSettled([...CHUNKS.map(load), words, loadChunk(soundPath), computer]);
}
