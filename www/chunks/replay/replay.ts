import type { Line, ReplayView } from '#bindings/board.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { button, iconButton } from '../../ui/buttons.ts';
import type { Bar, Context } from '../../ui/context.ts';
import proseCss from '../../ui/prose.css';
import { prose, proseRoom } from '../../ui/prose.ts';
import { Autoplay } from './autoplay.ts';
import { controls } from './controls.ts';
import replayCss from './replay.css';

export const css = proseCss + replayCss;

const autoplays = new WeakMap<Context, Autoplay>();

/** Set during the step that only lays out the board for the next, and is not to be spoken. */
let isPassing = false;

/** A game shown throw by throw, with its comments as captions. */
export function bar(context: Context, replay: ReplayView): Bar {
  const { commented, count, line, longestComment, preface, published } = replay;
  const autoplay = autoplays.get(context) ?? new Autoplay(context);
  autoplays.set(context, autoplay);
  autoplay.follow(replay);

  /** The reader sees the throw that the comment is about being played. */
  const goToComment = (step: number): void => {
    isPassing = true;
    if (step - 1 !== replay.step) context.send({ replay: { seek: Math.max(0, step - 1) } });
    isPassing = false;
    context.send({ replay: { seek: step } });
  };
  const [comment, hasComments] = [line ? line.comment : preface, commented.length > 0];
  return {
    ...(line ? throwStatus(context, replay, line) : startStatus(context, replay)),
    authored: hasComments ? { words: prose(comment), look: 'annotated' } : undefined,
    panel: html`${hasComments ? proseRoom(context, comment, longestComment) : nothing}
      <div>
        ${count > 0 ? controls(context, replay, autoplay, goToComment) : nothing}
        ${published ? nothing : onward(context)}
      </div>`,
  };
}

const isExcerpt = ({ count, first, last }: ReplayView): boolean => last - first < count;

function startStatus({ say, wording }: Context, replay: ReplayView): Bar {
  const { count, first, last, preface } = replay;
  if (count === 0)
    return { lead: say('replay-position'), text: preface ? '' : wording.status().lead };
  const lead = first > 0 ? say('replay-before', { number: first + 1 }) : say('replay-start');
  const invitation = isExcerpt(replay)
    ? say('replay-excerpt-text', { last })
    : say('replay-start-text');
  return { lead, text: preface ? '' : invitation };
}

function throwStatus({ say, screen, wording }: Context, replay: ReplayView, line: Line): Bar {
  const { count, last, step: number } = replay;
  const lead = isExcerpt(replay)
    ? say(number < last ? 'replay-excerpt-throw' : 'replay-excerpt-end', { number })
    : say('replay-throw', { number, count });
  const result = screen.board.winner ? wording.status().lead : '';
  // The session's own summary tells the moves.
  if (line.comment) return { lead: `${lead} ${result}`.trim(), text: '' };
  const player = wording.player(line.side);
  const captures = line.moves.filter((move) => move.includes('x')).length;
  const kind = captures > 0 ? 'took' : line.passed ? 'lost' : 'threw';
  const played = say(`replay-${kind}`, { ...player, dice: line.dice.join(' + '), count: captures });
  const moved = ([first = '', second = '']: string[]): string =>
    say('news-moved', { ...player, first, second });
  return {
    lead,
    text: `${played} ${result}`.trim(),
    spoken: isPassing ? '' : line.moves.map((move) => moved(move.split(/[-x]/))).join(' '),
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
