// Keeps a connection to the relay for each game that the session listens for.

import type { Post } from '#bindings/board.js';
import { loadChunk } from '../../platform/chunks.ts';
import type { Context } from '../../ui/context.ts';
import { windowOf } from '../../ui/page.ts';
import type { Room } from './relay.ts';
import relayPath from './relay.ts?chunk';

type Relay = typeof import('./relay.ts');

const RETRY_MS = 5000;

interface Connections {
  /** By the key of their game. */
  rooms: Map<string, Room>;
  listening: AbortController;
  isLoading: boolean;
}

const connections = new WeakMap<Context, Connections>();
let relay: Relay | undefined;

export function disconnect(context: Context): void {
  const { listening, rooms } = connections.get(context) ?? {};
  listening?.abort();
  rooms?.forEach((room) => room.close());
  connections.delete(context);
}

function connect(context: Context): Connections {
  const made = {
    rooms: new Map<string, Room>(),
    listening: new AbortController(),
    isLoading: false,
  };
  connections.set(context, made);
  // Another window may play on in the same game.
  windowOf(context.frame).addEventListener(
    'storage',
    ({ key }) => key?.includes(':friend:') && context.send({ host: 'storageChanged' }),
    { signal: made.listening.signal },
  );
  return made;
}

/** Keeps open just the rooms that the screen names. The client is loaded for the first. */
export function follow(context: Context): void {
  const { inbox, places } = context.screen;
  if (!places) {
    disconnect(context);
    return;
  }
  const own = connections.get(context) ?? connect(context);
  for (const [key, room] of own.rooms) {
    if (room.address === inbox.relay && inbox.posts.some((post) => post.key === key)) continue;
    own.rooms.delete(key);
    room.close();
    queueMicrotask(() => context.send({ host: { relay: [key, { presence: 'offline' }] } }));
  }
  for (const post of inbox.posts) {
    if (!relay) return void loadRelay(context, own);
    if (!own.rooms.has(post.key)) open(context, relay, post, own.rooms);
    own.rooms.get(post.key)?.update(post);
  }
}

function open(context: Context, { Room }: Relay, post: Post, rooms: Map<string, Room>): void {
  const { key } = post;
  // A room may report while the screen is being followed, when no intent may be sent.
  const tellPresence = (): void => {
    const presence = rooms.get(key)?.presence ?? 'offline';
    context.send({ host: { relay: [key, { presence }] } });
  };
  const listener = {
    turn: (message: string) => void context.send({ host: { relay: [key, { message }] } }),
    presence: () => queueMicrotask(tellPresence),
  };
  try {
    rooms.set(key, new Room(context.screen.inbox.relay, post, listener));
  } catch {
    // A secure page may not open a plain socket. The game then goes on by link.
  }
}

async function loadRelay(context: Context, own: Connections): Promise<void> {
  if (own.isLoading) return;
  own.isLoading = true;
  try {
    relay = await loadChunk<Relay>(relayPath);
  } catch {
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
  own.isLoading = false;
  if (connections.get(context) === own) follow(context);
}
