import { languages } from '../../locales/languages.ts';
import { type Catalogue, Messages } from '../../locales/messages.ts';
import { imported } from '../../platform/download.ts';
import type { Context } from '../../ui/context.ts';

const CATALOGUES: Catalogue[] = ['faults', 'menu', 'replay', 'learn', 'coach', 'studio', 'kiosk'];

/** Fetches the words, the sounds and the engine's files now, in case the network goes. What fails is tried when needed. */
export function stockUp({ engine }: Context): void {
  const words = languages.flatMap((language) => {
    const messages = Object.assign(new Messages(), { wanted: language });
    return CATALOGUES.map(messages.need);
  });
  const computer = engine.connection().then((connection) => connection.stock());
  void Promise.allSettled([...words, imported(import('../sound.ts')), computer]);
}
