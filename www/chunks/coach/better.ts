import type { Hint, ReviewedThrow } from '#bindings/coach.js';
import type { Context } from '../../ui/context.ts';
import { points } from './reasons.ts';

/** Under half a point, another play has little to teach. */
const LEAST_LOSS = 0.005;

/** The best play, if it is enough better than the one made to be worth showing. */
export const betterPlay = ({ best, loss }: ReviewedThrow): Hint | undefined =>
  loss >= LEAST_LOSS ? best : undefined;

export function betterText({ messages, say }: Context, reviewed: ReviewedThrow): string {
  const moves = betterPlay(reviewed)?.moves.join(', ');
  return moves ? say('review-better', { moves, points: points(messages, reviewed.loss) }) : '';
}
