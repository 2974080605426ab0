import { Table } from '#bindings/board.js';
import type { Messages } from '../locales/messages.ts';
import { type Attributes, RESTARTING, seedOf } from './attributes.ts';
import { downloadRecord } from './core.ts';
import type { Session } from './session.ts';
import { settingsChanged } from './settings.ts';

/** Text to start a game from. */
export interface Source {
  kind: 'position' | 'record';
  text: string;
}

/** What some attributes need that is fetched on demand. */
export interface Parts {
  record?: string;
  keep?: typeof import('../keep/shelf.ts');
  learn?: typeof import('../learn/lessons.ts');
  replay?: typeof import('../replay/replay.ts');
}

function restarts(before: Attributes | undefined, after: Attributes): boolean {
  const pointers = after.mode === 'diagram' ? (['marks', 'arrows', 'route'] as const) : [];
  return [...RESTARTING, ...pointers].some((name) => before?.[name] !== after[name]);
}

export function needsParts(before: Attributes | undefined, after: Attributes): boolean {
  const { mode, save, src } = after;
  const fetches = src !== '' || mode === 'learn' || mode === 'replay';
  return !before || (save !== '' && save !== before.save) || (fetches && restarts(before, after));
}

export async function loadParts(
  before: Attributes | undefined,
  after: Attributes,
  messages: Messages,
): Promise<Parts> {
  const { mode, save, src } = after;
  const [record, keep, learn, replay] = await Promise.all([
    src && restarts(before, after) ? downloadRecord(src) : undefined,
    save ? import('../keep/shelf.ts') : undefined,
    mode === 'learn' ? import('../learn/lessons.ts') : undefined,
    mode === 'replay' ? import('../replay/replay.ts') : undefined,
    (mode === 'learn' || mode === 'replay') && messages.need(mode),
  ]);
  return {
    ...(record !== undefined && { record }),
    ...(keep && { keep }),
    ...(learn && { learn }),
    ...(replay && { replay }),
  };
}

/** Starts afresh or keeps the game, as the change of attributes asks. If it throws, the game is as it was. */
export function applyAttributes(
  session: Session,
  before: Attributes | undefined,
  after: Attributes,
  parts: Parts,
): void {
  const { mode, save } = after;
  session.attributes = after;
  Object.assign(session.parts, parts);
  if (save !== before?.save)
    session.shelf = save && parts.keep ? new parts.keep.Shelf(session, save) : undefined;

  const kept = before ? undefined : session.shelf?.currentGame();
  if (before) session.configure(settingsChanged(before, after));
  else restoreSettings(session);
  if (kept) session.resumeGame(kept);
  if (!restarts(before, after)) return;

  // A visit to the lessons must not cost a kept game.
  const keepsGame = before
    ? save !== '' && !restarts({ ...before, mode }, after)
    : kept !== undefined;
  if (keepsGame && (mode === 'play' || mode === 'learn')) session.open(undefined);
  else present(session, tableFor(session, parts.record));
  if (mode === 'learn') session.parts.learn?.openLessons(session);
}

/** The player's stored choices win over the attributes, except a theme or language that the page sets. */
function restoreSettings(session: Session): void {
  const stored = session.shelf?.settings() ?? {};
  if (session.host.element.hasAttribute('theme')) delete stored.theme;
  if (session.host.element.hasAttribute('lang')) delete stored.lang;
  Object.assign(session.settings, stored);
  session.reflect(stored);
}

export function startFrom(session: Session, { kind, text }: Source): void {
  const seed = seedOf(session.attributes);
  present(
    session,
    kind === 'record' ? Table.fromRecord(text, seed) : Table.fromPosition(text, seed),
  );
}

/** Goes back to the beginning of the lessons or the replay. A figure has no other state. */
export function startAgain(session: Session): void {
  const { mode } = session.attributes;
  if (mode === 'learn') session.parts.learn?.openLessons(session);
  else if (mode === 'replay') session.act((table) => table.seek(0));
}

function tableFor(session: Session, record: string | undefined): Table {
  const { ending, mode, position, rules } = session.attributes;
  if (record !== undefined) return Table.fromRecord(record, seedOf(session.attributes));
  // A figure of the start has no throw for who begins.
  if (mode === 'diagram' && !position)
    return Table.fromRecord(`Rules: ${rules}\nEnding: ${ending}`);
  return session.startingTable();
}

function present(session: Session, table: Table): void {
  const { arrows, marks, mode, route } = session.attributes;
  if (mode === 'replay') {
    session.parts.replay?.openReplay(session, table, { published: true });
  } else if (mode === 'diagram') {
    table.seek(table.view().moments);
    table.point(marks, arrows, route);
    session.open({
      table,
      layout: 'figure',
      close: () => table.free(),
    });
  } else {
    session.startGame(table);
  }
}
