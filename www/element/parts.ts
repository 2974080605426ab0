import type { Part } from '#bindings/board.js';
import type { Catalogue } from '../locales/messages.ts';
import { loadDistant, loadExtras } from '../platform/core.ts';

const part = <Code>(code: () => Promise<Code>, ...words: Catalogue[]) => ({ code, words });

/** The code and the words of each part that the session can ask for. */
export const PARTS = {
  menu: part(() => import('../parts/menu/menu.ts'), 'menu', 'faults'),
  lessons: part(() => import('../parts/learn/lessons.ts'), 'learn'),
  puzzles: part(() => import('../parts/coach/puzzles.ts'), 'coach', 'learn'),
  replay: part(() => import('../parts/replay/replay.ts'), 'replay'),
  review: part(() => import('../parts/coach/review.ts'), 'coach', 'replay'),
  hint: part(() => import('../parts/coach/hint.ts'), 'coach'),
  friend: part(() => import('../parts/friend/friend.ts'), 'friend'),
  exercise: part(() => import('../parts/learn/task.ts'), 'learn'),
  studio: part(
    () => import('../parts/studio/studio.ts').then((it) => it.loadStudio().then(() => it)),
    'studio',
    'coach',
    'replay',
    'faults',
  ),
  kiosk: part(() => import('../parts/kiosk/kiosk.ts'), 'kiosk'),
  distant: part(loadDistant),
  extras: part(loadExtras),
  faults: part(() => Promise.resolve({}), 'faults'),
} satisfies Record<Part, unknown>;

/** The parts that have come. The session shows nothing before its part has. */
export type Loaded = { [Name in Part]?: Awaited<ReturnType<(typeof PARTS)[Name]['code']>> };
