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
  if (board.winner) return usual;
  if (play.isOpening) {
    const starter = wording.player(board.side);
    const starts = starter.who === 'other' ? `${say('lead-starts', starter)} ` : '';
    return { lead: say('goal'), text: starts + wording.press() };
  }
  const { hurry, tip } = play;
  const note = tip && say(`tip-${tip.rule}`, { ...wording.player(tip.side), x });
  // In a hurry the turn changes too fast to be read.
  if (hurry) return { lead: say(`hurry-${hurry}`, { x }), text: say('hurry-skip'), note };
  // A tip has already said what the long instruction would.
  return note ? { lead: usual.lead, text: wording.press(), note } : usual;
}

function offerButton({ say, screen, send }: Context, offer: NonNullable<PlayView['offer']>) {
  const { handedOver } = screen.board;
  if (offer === 'learn')
    return button('lessons', say('offer-learn'), () => send({ open: 'lessons' }));
  if (offer === 'daily') return button('daily', say('daily'), () => send({ open: 'daily' }));
  if (offer === 'rematch')
    return button('rematch', say('rematch'), () => send({ play: 'rematch' }));
  const label = say(handedOver ? 'take-back' : 'hand-over');
  return button('finish', label, () => send({ play: { handOver: !handedOver } }));
}
