import type { TaskView } from '#bindings/board.js';
import { html, nothing } from 'lit/html.js';
import { button } from '../../ui/buttons.ts';
import type { Bar, Context } from '../../ui/context.ts';
import proseCss from '../../ui/prose.css';
import { prose, proseRoom } from '../../ui/prose.ts';
import type { Status } from '../../ui/wording.ts';
import { secondTry, undoButton } from './exercise.ts';
import taskCss from './task.css';

export const css = proseCss + taskCss;

/** The plays that are as good as any. */
export async function ask({ engine }: Context, task: { position: string }): Promise<string[]> {
  const { plays } = await engine.rank(task.position);
  return plays.filter(({ isClose }) => isClose).map(({ moves }) => moves.join(' '));
}

/** An editor's exercise. The usual prompts would hint at a capture, so it has its own. */
export function bar(context: Context, task: TaskView): Bar {
  const { say, send, wording } = context;
  const { explanation, question, verdict } = task;
  const buttons = html`<div class="buttons task">
    ${verdict === 'open' ? undoButton(context) : nothing}
    ${verdict === 'missed' ? secondTry(context) : nothing}
    ${verdict === 'solved' ? button('again', say('task-again'), () => send({ exercise: 'retry' })) : nothing}
  </div>`;
  const [text, look] = verdict === 'solved' ? [explanation, 'explained'] : [question, 'asked'];
  return {
    ...status(context, task),
    spoken: wording.arrows(),
    authored: text ? { words: prose(text), look } : undefined,
    panel: html`${text ? proseRoom(context, text, text) : nothing}${buttons}`,
  };
}

function status(context: Context, { question, verdict }: TaskView): Status {
  const { say, screen, wording } = context;
  const { board } = screen;
  if (!verdict) return { lead: say('task-judging'), text: '' };
  if (verdict === 'missed') return { lead: say('lesson-missed'), text: '' };
  if (verdict === 'solved') return { lead: say('task-solved'), text: '' };
  const turn = { side: say(`side-${board.side}`), dice: board.dice.join(' + ') };
  const how = say('task-how', turn);
  if (!question) return { lead: say('task-question'), text: how };
  // Under a question there is room for the instruction or a refusal, but not for both.
  return { lead: '', text: wording.refusal() ? '' : how };
}
