import type { Part } from '#bindings/board.js';
import type { Catalogue } from '../locales/messages.ts';
import { loadDistant, loadExtras, loadTrimmings } from '../platform/core.ts';
import { imported } from '../platform/download.ts';

const part = <Code>(code: () => Promise<Code>, ...words: Catalogue[]) => ({ code, words });
const script = <Code>(code: () => Promise<Code>, ...words: Catalogue[]) =>
  part(() => imported(code()), ...words);

/** The code and the words of each part that the session can ask for. */
export const PARTS = {
  menu: script(() => import('../parts/menu/menu.ts'), 'menu', 'faults'),
  lessons: script(() => import('../parts/learn/lessons.ts'), 'learn'),
  puzzles: script(() => import('../parts/coach/puzzles.ts'), 'coach', 'learn'),
  replay: script(() => import('../parts/replay/replay.ts'), 'replay'),
  review: script(() => import('../parts/coach/review.ts'), 'coach', 'replay'),
  hint: script(() => import('../parts/coach/hint.ts'), 'coach'),
  friend: script(() => import('../parts/friend/friend.ts'), 'friend'),
  exercise: script(() => import('../parts/learn/task.ts'), 'learn'),
  studio: part(
    () =>
      imported(import('../parts/studio/studio.ts')).then((it) => it.loadStudio().then(() => it)),
    'studio',
    'coach',
    'replay',
    'faults',
  ),
  kiosk: script(() => import('../parts/kiosk/kiosk.ts'), 'kiosk'),
  distant: part(loadDistant),
  trimmings: part(async () => {
    const script = imported(import('../parts/trimmings/trimmings.ts'));
    return (await Promise.all([script, loadTrimmings()]))[0];
  }),
  extras: part(loadExtras),
  faults: part(() => Promise.resolve({}), 'faults'),
} satisfies Record<Part, unknown>;

/** The parts that have come. The session shows nothing before its part has. */
export type Loaded = { [Name in Part]?: Awaited<ReturnType<(typeof PARTS)[Name]['code']>> };
