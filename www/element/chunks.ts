import type { Chunk } from '#bindings/board.js';
import analysisPath from '../chunks/analysis/analysis.ts?chunk';
import hintPath from '../chunks/coach/hint.ts?chunk';
import puzzlesPath from '../chunks/coach/puzzles.ts?chunk';
import reviewPath from '../chunks/coach/review.ts?chunk';
import figurePath from '../chunks/figure/figure.ts?chunk';
import friendPath from '../chunks/friend/friend.ts?chunk';
import kioskPath from '../chunks/kiosk/kiosk.ts?chunk';
import lessonsPath from '../chunks/learn/lessons.ts?chunk';
import taskPath from '../chunks/learn/task.ts?chunk';
import menuPath from '../chunks/menu/menu.ts?chunk';
import replayPath from '../chunks/replay/replay.ts?chunk';
import type { Catalogue, Messages } from '../locales/messages.ts';
import { loadChunk } from '../platform/chunks.ts';
import { adoptStyles } from '../ui/styles.ts';

/** The chunks that have loaded. The session shows nothing before its chunk has. */
export interface Chunks {
  menu?: typeof import('../chunks/menu/menu.ts');
  lessons?: typeof import('../chunks/learn/lessons.ts');
  puzzles?: typeof import('../chunks/coach/puzzles.ts');
  exercise?: typeof import('../chunks/learn/task.ts');
  replay?: typeof import('../chunks/replay/replay.ts');
  review?: typeof import('../chunks/coach/review.ts');
  hint?: typeof import('../chunks/coach/hint.ts');
  friend?: typeof import('../chunks/friend/friend.ts');
  analysis?: typeof import('../chunks/analysis/analysis.ts');
  figure?: typeof import('../chunks/figure/figure.ts');
  kiosk?: typeof import('../chunks/kiosk/kiosk.ts');
}

/** The script and the words of each chunk. */
const FILES: Record<Chunk, [script: string, ...words: Catalogue[]]> = {
  menu: [menuPath, 'menu', 'faults', 'coach'],
  lessons: [lessonsPath, 'learn'],
  puzzles: [puzzlesPath, 'coach', 'learn'],
  exercise: [taskPath, 'learn', 'replay'],
  replay: [replayPath, 'replay'],
  review: [reviewPath, 'coach', 'replay'],
  hint: [hintPath, 'coach'],
  friend: [friendPath, 'friend'],
  analysis: [analysisPath, 'studio', 'coach', 'replay', 'faults', 'figure'],
  figure: [figurePath, 'figure'],
  kiosk: [kioskPath, 'kiosk'],
};

/** What any chunk may export. */
interface Module {
  css?: string;
  /** Loads whatever else it needs. */
  prepare?(): Promise<unknown>;
}

/** Downloads a chunk with its words, and adds its styles to the element. */
export async function loadInto(
  chunks: Chunks,
  name: Chunk,
  element: HTMLElement,
  messages: Messages,
): Promise<void> {
  const [path, ...words] = FILES[name];
  const script = loadChunk<Module>(path).then(async (module) => {
    await module.prepare?.();
    return module;
  });
  const [module] = await Promise.all([script, ...words.map(messages.need)]);
  if (module.css) adoptStyles(element, module.css);
  Object.assign(chunks, { [name]: module });
}
