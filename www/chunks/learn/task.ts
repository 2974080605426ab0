import type { TaskView } from '#bindings/board.js';
import { html, nothing } from 'lit/html.js';
import { button } from '../../ui/buttons.ts';
import type { Bar, Context } from '../../ui/context.ts';
import type { Status } from '../../ui/wording.ts';
import { secondTry, undoButton } from './exercise.ts';

export { default as css } from './task.css';

/** The plays that are as good as any. */
export async function ask({ engine }: Context, task: { position: string }): Promise<string[]> {
  const { plays } = await engine.rank(task.position);
  return plays.filter(({ isClose }) => isClose).map(({ moves }) => moves.join(' '));
}

/** An editor's exercise. The usual prompts would hint at a capture, so it has its own. */
export function bar(context: Context, task: TaskView): Bar {
  const { say, send, wording } = context;
  const { verdict } = task;
  const panel = html`<div class="buttons task">
    ${verdict === 'open' ? undoButton(context) : nothing}
    ${verdict === 'missed' ? secondTry(context) : nothing}
    ${verdict === 'solved' ? button('again', say('task-again'), () => send({ exercise: 'retry' })) : nothing}
  </div>`;
  return { ...status(context, task), spoken: wording.arrows(), panel };
}

function status({ say, screen: { board } }: Context, task: TaskView): Status {
  const { explanation, question, verdict } = task;
  if (!verdict) return { lead: say('task-judging'), text: '' };
  if (verdict === 'missed') return { lead: say('lesson-missed'), text: question };
  if (verdict === 'solved') return { lead: say('task-solved'), text: explanation };
  const turn = { side: say(`side-${board.side}`), dice: board.dice.join(' + ') };
  return { lead: question || say('task-question'), text: say('task-how', turn) };
}
