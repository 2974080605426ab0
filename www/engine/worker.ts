import initialise, { Engine, Review } from '#bindings/engine.js';
import type { Reply, Request } from './protocol.ts';

let engine: Engine | undefined;
const reviews = new Map<number, Review>();

async function answer(request: Request): Promise<unknown> {
  if (request.kind === 'start') {
    await initialise({ module_or_path: request.module });
    engine ??= new Engine();
    return true;
  }
  if (!engine) throw new Error('the engine has not started');
  switch (request.kind) {
    case 'best':
      return engine.best(request.position, request.level, request.seed);
    case 'hint':
      return engine.hint(request.position);
    case 'rank':
      return engine.rank(request.position);
    case 'review':
      reviews.set(request.id, new Review(request.record));
      return request.id;
    case 'reviewStep': {
      const review = reviews.get(request.review);
      if (!review) throw new Error('that review has been dropped');
      const progress = review.step(engine);
      return progress < 1 ? progress : review.report();
    }
    case 'dropReview':
      reviews.get(request.review)?.free();
      return reviews.delete(request.review);
  }
}

/** Answers one request. Where workers are refused, the page imports this file and calls it. */
export async function reply(request: Request): Promise<Reply> {
  try {
    return { id: request.id, answer: await answer(request) };
  } catch (why) {
    return { id: request.id, error: String(why) };
  }
}

if (!('document' in globalThis)) {
  onmessage = async ({ data }: MessageEvent<Request>): Promise<void> =>
    postMessage(await reply(data));
}
