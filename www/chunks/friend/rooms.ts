import { loadChunk } from '../../platform/chunks.ts';
import type { Context } from '../../ui/context.ts';
import type { Presence, Room } from './relay.ts';
import relayPath from './relay.ts?chunk';

const RETRY_MS = 5000;

const rooms = new WeakMap<Element, Map<string, Room>>();
let relay: typeof import('./relay.ts') | 'loading' | undefined;

/** Whether the friend in the game on the board is there. */
export function presenceIn({ frame }: Context, room: string | undefined): Presence {
  return rooms.get(frame)?.get(room ?? '')?.presence ?? 'offline';
}

export function disconnect({ frame }: Context): void {
  for (const room of rooms.get(frame)?.values() ?? []) room.close();
  rooms.delete(frame);
}

/** Keeps open just the rooms that the screen names. The client is loaded for the first. */
export function follow(context: Context): void {
  const { frame, screen, send } = context;
  const view = screen.mode.kind === 'friend' && screen.places ? screen.mode.view : undefined;
  const posts = view?.posts ?? [];
  const open = rooms.get(frame) ?? new Map<string, Room>();
  rooms.set(frame, open);
  frame.toggleAttribute('data-go', view?.state === 'choose');
  for (const [name, room] of open) {
    if (room.address === view?.relay && posts.some((post) => post.room === name)) continue;
    room.close();
    open.delete(name);
  }
  if (!view || posts.length === 0) return;
  if (typeof relay !== 'object') {
    load(() => follow(context));
    return;
  }
  const listener = {
    turn: (text: string) => send({ friend: { relayed: text } }),
    presence: () => send('refresh'),
  };
  for (const post of posts) {
    try {
      if (!open.has(post.room)) open.set(post.room, new relay.Room(view.relay, post, listener));
    } catch {
      // A secure page may not open a plain socket. The game then goes on by link.
    }
    open.get(post.room)?.update(post);
  }
}

const waiting = new Set<() => void>();

function load(then: () => void): void {
  waiting.add(then);
  if (relay) return;
  relay = 'loading';
  const goOn = (loaded: typeof relay): void => {
    relay = loaded;
    for (const call of [...waiting]) if (waiting.delete(call)) call();
  };
  loadChunk<typeof import('./relay.ts')>(relayPath).then(goOn, () =>
    setTimeout(() => goOn(undefined), RETRY_MS),
  );
}
