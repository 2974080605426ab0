// What there is to say of a set-up board, with no notation in it.

import type { Failure, AnalysisView } from '#bindings/board.js';
import type { Context } from '../../ui/context.ts';
import { explain } from '../../ui/explain.ts';
import type { Status } from '../../ui/wording.ts';
import { percent, points } from '../coach/numbers.ts';
import { questionOf } from './ranking.ts';

function faultText({ say }: Context, fault: Failure, { side }: AnalysisView): string {
  const named = (of: string) => ({ side: say(of === 'a' ? 'side-a' : 'side-b') });
  if (fault.key === 'notation-too-many-pegs') return say('studio-too-many', named(fault.subject));
  if (fault.key === 'notation-woken-behind') return say('studio-woken-behind');
  if (fault.key === 'notation-side-has-lost') return say('studio-too-few', named(side));
  if (fault.key === 'notation-dice-after-end')
    return say('studio-too-few', named(side === 'a' ? 'b' : 'a'));
  return explain(fault, say);
}

/** Why the draft cannot be published yet. */
export function problem(context: Context, view: AnalysisView): string {
  const { say } = context;
  if (view.fault) return faultText(context, view.fault, view);
  if (view.purpose !== 'exercise') return '';
  if (!view.dice) return say('studio-needs-dice');
  if (view.isLostThrow) return say('studio-needs-move');
  return view.answers.length > 0 ? '' : say('studio-needs-answer');
}

/** Moves by the coordinates that stand round the board. */
export function inWords({ say }: Context, moves: string[]): string {
  const words = (move: string): string => {
    const [from = '', to = ''] = move.split(/[-x]/);
    return say(move.includes('x') ? 'studio-capture' : 'studio-move', { from, to });
  };
  return moves.map(words).join(', ');
}

/** The engine's objection to an exercise's answers. */
export function warning(context: Context, view: AnalysisView): string {
  const { messages, say } = context;
  const { hasFailed, ranking } = questionOf(context, view) ?? {};
  if (hasFailed) return say('studio-unchecked');
  const plays = ranking?.plays ?? [];
  const isAnswer = ({ after }: { after: string }) => view.answers.some((it) => it.after === after);
  const weak = plays.find((play) => isAnswer(play) && !play.isClose);
  const equal = plays.find((play) => play.isClose && !isAnswer(play));
  if (plays[0] && weak) {
    const loss = points(messages, plays[0].chance - weak.chance);
    return say('studio-better', { moves: inWords(context, plays[0].moves), points: loss });
  }
  if (equal) return say('studio-as-good', { moves: inWords(context, equal.moves) });
  return plays.length === 1 ? say('studio-forced') : '';
}

export function status(context: Context, view: AnalysisView): Status {
  const { say } = context;
  const { fault, isAiming, purpose, refusal, tool } = view;
  if (refusal) return { lead: '⚠', text: explain(refusal, say) };
  const forbidden = say(purpose === 'figure' ? 'figure-bad-loop' : 'studio-forbidden');
  if (fault) return { lead: `⚠ ${forbidden}`, text: problem(context, view) };
  if (isAiming)
    return { lead: '', text: say(tool === 'crop' ? 'figure-crop-end' : 'studio-help-aim') };
  if (tool === 'a' || tool === 'b') return { lead: '', text: say('studio-help-peg') };
  if (tool !== 'play') return { lead: '', text: say(`studio-help-${tool}`) };
  return purpose === 'analysis' ? analysisStatus(context, view) : answerStatus(context, view);
}

function analysisStatus(context: Context, view: AnalysisView): Status {
  const { messages, say, screen, wording } = context;
  if (screen.board.winner) return wording.status();
  const { hasFailed, ranking } = questionOf(context, view) ?? {};
  const lead = say('lead-turn', wording.player(view.side));
  if (!ranking) return { lead, text: say(hasFailed ? 'fault-load' : 'studio-thinking') };
  const chance = say('studio-chance', { chance: percent(messages, ranking.chance) });
  const next = view.isLostThrow ? 'studio-lost-throw' : view.dice ? undefined : 'studio-needs-dice';
  return { lead, text: next ? `${chance} ${say(next)}` : chance };
}

function answerStatus(context: Context, view: AnalysisView): Status {
  const { say, screen } = context;
  const { dice } = screen.board;
  if (!view.dice || view.isLostThrow) return { lead: '', text: problem(context, view) };
  if (dice.length > 0)
    return {
      lead: say('studio-needs-answer'),
      text: say('studio-help-answer'),
    };
  const isChecked = questionOf(context, view)?.ranking;
  const verdict = warning(context, view) || say(isChecked ? 'studio-agrees' : 'studio-thinking');
  return { lead: say('studio-answered'), text: verdict };
}
