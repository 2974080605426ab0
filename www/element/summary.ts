import type { Summary } from '#bindings/board.js';
import type { Context } from '../ui/context.ts';
import { SIDES } from '../ui/wording.ts';

/** What has happened during a wait, for reading aloud. */
export function summaryText({ say, wording }: Context, { lost, news, omitted }: Summary): string {
  const losses = SIDES.map((side, at) =>
    lost[at] ? say('news-lost', { ...wording.player(side), count: lost[at] }) : '',
  );
  const earlier = omitted > 0 ? [say('news-earlier', { count: omitted }), ...losses] : [];
  return [...earlier, wording.news(news)].join(' ');
}
