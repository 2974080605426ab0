import type { Catalogue } from '../../locales/messages.ts';
import { loadChunk } from '../../platform/chunks.ts';
import type { Context } from '../../ui/context.ts';
import soundPath from '../sound.ts?chunk';

const CATALOGUES: Catalogue[] = ['faults', 'menu', 'replay', 'learn', 'coach', 'studio', 'kiosk'];

/** Fetches the words, the sounds and the engine's files now, in case the network goes. What fails is tried when needed. */
export function stockUp({ engine, messages }: Context): void {
  const words = messages.prefetch(['game', ...CATALOGUES]);
  const computer = engine.connection().then((connection) => connection.stock());
  void Promise.allSettled([words, loadChunk(soundPath), computer]);
}
