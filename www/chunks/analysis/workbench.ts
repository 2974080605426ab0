// The element's side of the editors' page.

import type * as board from '#bindings/board.js';
import type { Line, SavedLink } from '#bindings/board.js';
import { loadChunk } from '../../platform/chunks.ts';
import type { Context } from '../../ui/context.ts';
import { explain } from '../../ui/explain.ts';
import { seated, SIDES } from '../../ui/wording.ts';
import puzzlesPath from '../coach/puzzles.ts?chunk';
import { attributesOf } from '../figure/attributes.ts';
import { describe } from '../figure/describe.ts';
import type { AnnotatedGame, Report, Studio } from './api.ts';
import { viewOf } from './edit.ts';
import { picture } from './picture.ts';
import { inWords, problem, warning } from './status.ts';

/** The board module's exports, which a chunk cannot import: it would get a copy that is not loaded. */
type Editors = Pick<typeof board, 'annotate' | 'readGame'> & {
  savedGames(name: string): SavedLink[];
};

const puzzles = () => loadChunk<typeof import('../coach/puzzles.ts')>(puzzlesPath);

const listeners = new WeakMap<Context, { changed: (it: Report) => void; told?: string }>();

/** Tells the page of the draft, if that has changed. */
export function report(context: Context): void {
  const [view, listener] = [viewOf(context), listeners.get(context)];
  if (!view || !listener || view.purpose === 'analysis' || view.isAiming) return;
  const news: Report = {
    position: view.position,
    marks: view.marks,
    arrows: view.arrows,
    ...attributesOf(view.figure),
    // A loop that cannot be played has no moves to show, and must still be kept.
    loop: view.loop,
    answer: view.answers.map(({ moves }) => moves.join(' ')).join(', '),
    problem: problem(context, view),
    warning: warning(context, view),
    alt: describe(context, view.figure),
    shape: view.figure.shape,
  };
  if (listener.told === (listener.told = JSON.stringify(news))) return;
  listener.changed(news);
}

export const workbench = (shell: Context, editors: Editors): Studio => ({
  edit(purpose, { position = '', answer = '', ...given }, changed) {
    const figure = { marks: '', arrows: '', route: '', loop: '', crop: '', labels: '', ...given };
    const refused = shell.send({ open: { editor: { purpose, position, figure, answer } } });
    if (refused) throw new Error(explain(refused, shell.say));
    listeners.set(shell, { changed });
  },
  picture: (type, hasSea) => picture(shell, type, hasSea),
  readGame: (text) => readGame(shell, editors, text),
  annotate({ link, names, preface, throws }) {
    const texts = [...names, preface, ...throws.map(({ comment }) => comment)];
    return editors.annotate(link, texts) ?? link;
  },
  showsOwnGame: () => shell.screen.mode.kind === 'play',
  seek: (throws) => void shell.send({ replay: { seek: throws } }),
  keptGames: (save) =>
    editors
      .savedGames(save)
      .sort((one, other) => other.time - one.time)
      .map((game) => ({ title: titleOf(shell, game), link: game.link })),
  partLabels: () => shell.say('figure-parts'),
  puzzleCount: async () => (await puzzles()).PUZZLES.length,
  async puzzle(number) {
    const { explanationOf, PUZZLES } = await puzzles();
    const puzzle = PUZZLES[number - 1];
    if (!puzzle) throw new Error(shell.say('studio-no-puzzle', { count: PUZZLES.length }));
    const explanation = explanationOf(shell.messages, puzzle);
    return { position: puzzle.position, answer: puzzle.moves.join(' '), explanation };
  },
});

function readGame(context: Context, editors: Editors, text: string): AnnotatedGame {
  const { say } = context;
  const reading = editors.readGame(text);
  if ('Err' in reading) throw new Error(explain(reading.Err, say));
  const { lines, ...game } = reading.Ok;
  const words = ({ dice, moves, passed, side }: Line): string =>
    say(`replay-${moves.length > 0 ? 'played' : passed ? 'lost' : 'threw'}`, {
      who: 'other',
      name: say(`side-${side}`),
      dice: dice.join(' + '),
      moves: inWords(context, moves),
    });
  const throws = lines.map((line) => ({
    side: line.side,
    words: words(line),
    comment: line.comment,
  }));
  return { ...game, throws };
}

function titleOf({ messages, say }: Context, { players, throws, time }: SavedLink): string {
  const date = new Date(time).toLocaleString(messages.locales, {
    dateStyle: 'medium',
    timeStyle: 'short',
  });
  const names = SIDES.map((side) => seated(say, players, side).name).join(' – ');
  return say('studio-kept', { names, date, count: throws });
}
