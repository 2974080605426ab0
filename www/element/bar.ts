import type { PlayView, Screen } from '#bindings/board.js';
import { button } from '../ui/buttons.ts';
import type { Bar, Context } from '../ui/context.ts';
import { Wording } from '../ui/wording.ts';
import type { Chunks } from './chunks.ts';

/** The words and controls under the board. `told` is the screen that the picture has come to. */
export function barOf(context: Context, told: Screen, chunks: Chunks): Bar | undefined {
  const { mode } = context.screen;
  // A replay's controls must not wait for a peg, or a quick second press would repeat the first.
  if (mode.kind === 'replay') return chunks.replay?.bar(context, mode.view);
  if (mode.kind === 'review') return chunks.review?.bar(context, mode.view);
  if (mode.kind === 'friend') return chunks.friend?.bar(context, mode.view);
  if (mode.kind === 'invitation') return chunks.friend?.invitationBar(context, mode.view);
  if (mode.kind === 'analysis') return chunks.analysis?.bar(context, mode.view);
  const earlier: Context = Object.create(context, {
    screen: { value: told },
    wording: { value: new Wording(context.say, told.board) },
  }) as Context;
  if (told.mode.kind === 'lesson') return chunks.lessons?.bar(earlier, told.mode.view);
  if (told.mode.kind === 'puzzle') return chunks.puzzles?.bar(earlier, told.mode.view);
  if (told.mode.kind === 'task') return chunks.exercise?.bar(earlier, told.mode.view);
  if (told.mode.kind !== 'play') return undefined;
  const { hint, offer } = told.mode.view;
  return {
    ...(chunks.hint?.bar(context, hint) ?? playStatus(earlier, told.mode.view)),
    panel: offer && offerButton(earlier, offer),
  };
}

function playStatus({ say, screen: { board }, wording }: Context, play: PlayView): Bar {
  const [usual, x] = [wording.status(), wording.x];
  if (play.welcomes && board.winner) return { lead: say('welcome'), text: say('welcome-text') };
  if (board.refusal || board.winner) return usual;
  if (play.isOpening) {
    const starter = wording.player(board.side);
    return { lead: say('goal'), text: starter.who === 'other' ? say('lead-starts', starter) : '' };
  }
  // In a hurry the turn changes too fast to be read.
  const lead = play.hurry ? say(`hurry-${play.hurry}`, { x }) : usual.lead;
  if (play.tip) return { lead: play.hurry ? '' : lead, text: say(`tip-${play.tip}`, { x }) };
  return play.hurry ? { lead, text: say('hurry-skip') } : usual;
}

function offerButton({ say, screen, send }: Context, offer: NonNullable<PlayView['offer']>) {
  const { handedOver } = screen.board;
  if (offer === 'learn')
    return button('lessons', say('offer-learn'), () => send({ open: { lesson: 0 } }));
  if (offer === 'daily') return button('daily', say('daily'), () => send({ open: 'daily' }));
  const label = say(handedOver ? 'take-back' : 'hand-over');
  return button('finish', label, () => send({ play: { handOver: !handedOver } }));
}
