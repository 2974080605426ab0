import type { Part } from '#bindings/board.js';
import type { Catalogue } from '../locales/messages.ts';
import hintPath from '../parts/coach/hint.ts?chunk';
import puzzlesPath from '../parts/coach/puzzles.ts?chunk';
import reviewPath from '../parts/coach/review.ts?chunk';
import friendPath from '../parts/friend/friend.ts?chunk';
import kioskPath from '../parts/kiosk/kiosk.ts?chunk';
import lessonsPath from '../parts/learn/lessons.ts?chunk';
import taskPath from '../parts/learn/task.ts?chunk';
import menuPath from '../parts/menu/menu.ts?chunk';
import replayPath from '../parts/replay/replay.ts?chunk';
import studioPath from '../parts/studio/studio.ts?chunk';
import trimmingsPath from '../parts/trimmings/trimmings.ts?chunk';
import { loadChunk } from '../platform/chunks.ts';
import { loadDistant, loadExtras, loadTrimmings } from '../platform/core.ts';

const part = <Code>(code: () => Promise<Code>, ...words: Catalogue[]) => ({ code, words });
const script = <Code>(path: string, ...words: Catalogue[]) =>
  part(() => loadChunk<Code>(path), ...words);

/** The code and the words of each part that the session can ask for. */
export const PARTS = {
  menu: script<typeof import('../parts/menu/menu.ts')>(menuPath, 'menu', 'faults'),
  lessons: script<typeof import('../parts/learn/lessons.ts')>(lessonsPath, 'learn'),
  puzzles: script<typeof import('../parts/coach/puzzles.ts')>(puzzlesPath, 'coach', 'learn'),
  replay: script<typeof import('../parts/replay/replay.ts')>(replayPath, 'replay'),
  review: script<typeof import('../parts/coach/review.ts')>(reviewPath, 'coach', 'replay'),
  hint: script<typeof import('../parts/coach/hint.ts')>(hintPath, 'coach'),
  friend: script<typeof import('../parts/friend/friend.ts')>(friendPath, 'friend'),
  exercise: script<typeof import('../parts/learn/task.ts')>(taskPath, 'learn'),
  studio: part(
    () =>
      loadChunk<typeof import('../parts/studio/studio.ts')>(studioPath).then((it) =>
        it.loadStudio().then(() => it),
      ),
    'studio',
    'coach',
    'replay',
    'faults',
  ),
  kiosk: script<typeof import('../parts/kiosk/kiosk.ts')>(kioskPath, 'kiosk'),
  distant: part(loadDistant),
  trimmings: part(async () => {
    const script = loadChunk<typeof import('../parts/trimmings/trimmings.ts')>(trimmingsPath);
    return (await Promise.all([script, loadTrimmings()]))[0];
  }),
  extras: part(loadExtras),
  faults: part(() => Promise.resolve({}), 'faults'),
} satisfies Record<Part, unknown>;

/** The parts that have come. The session shows nothing before its part has. */
export type Loaded = { [Name in Part]?: Awaited<ReturnType<(typeof PARTS)[Name]['code']>> };
