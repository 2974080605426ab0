import type { ReplayView } from '#bindings/board.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { button, iconButton } from '../../ui/buttons.ts';
import type { Bar, Context } from '../../ui/context.ts';
import type { Status } from '../../ui/wording.ts';
import { stepper } from './stepper.ts';

/** A game shown throw by throw, with its comments as captions. */
export const bar = (context: Context, replay: ReplayView): Bar => ({
  ...status(context, replay),
  panel: html`${replay.count > 0 ? stepper(context, replay.step, replay.count, (seek) => context.send({ replay: { seek } })) : nothing}
  ${replay.published ? nothing : onward(context)}`,
});

function status({ say, screen, wording }: Context, replay: ReplayView): Status {
  const { count, line, preface, step } = replay;
  const usual = wording.status().lead;
  if (!line) {
    const text = preface || (count > 0 ? say('replay-start-text') : usual);
    return { lead: say(count > 0 ? 'replay-start' : 'replay-position'), text };
  }
  const kind = line.moves.length > 0 ? 'played' : line.passed ? 'lost' : 'unplayed';
  const played = say(`replay-${kind}`, {
    ...wording.player(line.side),
    dice: line.dice.join(' + '),
    moves: line.moves.join(', '),
  });
  return {
    lead: say('replay-throw', { number: step, count }),
    text: `${line.comment || played} ${screen.board.winner ? usual : ''}`.trim(),
  };
}

function onward({ say, screen, send }: Context): TemplateResult {
  return html`<div class="buttons">
    ${
      screen.board.winner
        ? button('review', say('review'), () => send({ open: 'review' }), true)
        : [
            button('play-on', say('replay-play-on'), () => send({ replay: 'playOn' }), true),
            button('players', say('replay-players'), () => send({ menu: { open: 'players' } })),
          ]
    }
    ${iconButton('leave', say('leave'), () => send('leave'))}
  </div>`;
}
