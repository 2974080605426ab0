import * as coach from '#bindings/coach.js';
import * as player from '#bindings/player.js';
import type { Reply, Request, Role } from './protocol.ts';

const STRONGEST = 5;
const MODULES = { coach, player };

const starting: Partial<Record<Role, Promise<unknown>>> = {};
const started = new Set<string>();
const data = new Map<string, Uint8Array>();
/** By role and files. */
const minds = new Map<string, unknown>();
const reviews = new Map<number, coach.GameReview>();

class Lack extends Error {
  constructor(readonly names: string[]) {
    super();
  }
}

function start(role: Role, module: WebAssembly.Module): Promise<unknown> {
  // Two questions may have lacked it at once, and a second instance would orphan the first one's objects.
  return (starting[role] ??= MODULES[role]
    .default({ module_or_path: module })
    .then(() => started.add(role)));
}

function moduleOf<Of extends Role>(role: Of): (typeof MODULES)[Of] {
  if (!started.has(role)) throw new Lack([role]);
  return MODULES[role];
}

function mindFor<Of extends Role>(role: Of, position: string, level = STRONGEST) {
  const { files, Mind } = moduleOf(role);
  const names = files(position, level).split(' ');
  const missing = names.filter((name) => !data.has(name));
  if (missing.length > 0) throw new Lack(missing);
  const [key, file] = [
    role + names.join(),
    (at: number) => data.get(names[at] ?? '') ?? new Uint8Array(),
  ];
  if (!minds.has(key)) minds.set(key, new Mind(file(0), file(1), file(2)));
  return minds.get(key) as InstanceType<(typeof MODULES)[Of]['Mind']>;
}

async function answer(request: Request): Promise<unknown> {
  switch (request.kind) {
    case 'start':
      return true;
    case 'take': {
      const { content, name } = request;
      if (content instanceof Uint8Array) data.set(name, content);
      else await start(name as Role, content);
      return true;
    }
    case 'prepare':
      return Boolean(mindFor('player', request.position, request.level));
    case 'best':
      return mindFor('player', request.position, request.level).best(
        request.position,
        request.level,
        request.seed,
      );
    case 'hint':
      return mindFor('coach', request.position).hint(request.position);
    case 'rank':
      return mindFor('coach', request.position).rank(request.position);
    case 'rollOut': {
      const { afters, batch, position } = request;
      return afters.map((after) => mindFor('coach', position).rollOut(position, after, batch));
    }
    case 'review':
      reviews.set(request.id, new (moduleOf('coach').GameReview)(request.record));
      return request.id;
    case 'reviewStep': {
      const review = reviews.get(request.review);
      if (!review) throw new Error('that review has been dropped');
      const mind = mindFor('coach', review.start());
      const progress = review.step(mind);
      return progress < 1 ? progress : review.debrief(mind);
    }
    case 'dropReview':
      reviews.get(request.review)?.free();
      return reviews.delete(request.review);
  }
}

/** Answers one request. Where workers are refused, the page imports this file and calls it. */
export async function reply(request: Request): Promise<Reply> {
  const { id } = request;
  try {
    return { id, answer: await answer(request) };
  } catch (why) {
    return why instanceof Lack ? { id, lacks: why.names } : { id, error: String(why) };
  }
}

if (!('document' in globalThis)) {
  onmessage = async ({ data }: MessageEvent<Request>): Promise<void> =>
    postMessage(await reply(data));
}
