import type { ReplayView } from '#bindings/board.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { button, iconButton } from '../../ui/buttons.ts';
import type { Bar, Context } from '../../ui/context.ts';
import { stepper } from './stepper.ts';

/** A game shown throw by throw, with its comments as captions. */
export const bar = (context: Context, replay: ReplayView): Bar => ({
  ...status(context, replay),
  panel: html`${replay.count > 0 ? stepper(context, replay.step, replay.count, (seek) => context.send({ replay: { seek } })) : nothing}
  ${replay.published ? nothing : onward(context)}`,
});

function status({ say, screen, wording }: Context, replay: ReplayView): Bar {
  const { count, line, preface, step } = replay;
  const usual = wording.status().lead;
  if (!line) {
    const text = preface || (count > 0 ? say('replay-start-text') : usual);
    return { lead: say(count > 0 ? 'replay-start' : 'replay-position'), text };
  }
  const player = wording.player(line.side);
  const captures = line.moves.filter((move) => move.includes('x')).length;
  const kind = captures > 0 ? 'took' : line.passed ? 'lost' : 'threw';
  const played = say(`replay-${kind}`, { ...player, dice: line.dice.join(' + '), count: captures });
  const moved = ([first = '', second = '']: string[]): string =>
    say('news-moved', { ...player, first, second });
  return {
    lead: say('replay-throw', { number: step, count }),
    text: `${line.comment || played} ${screen.board.winner ? usual : ''}`.trim(),
    // With a comment, the session's own summary tells the moves.
    spoken: line.comment ? '' : line.moves.map((move) => moved(move.split(/[-x]/))).join(' '),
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
