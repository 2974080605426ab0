import type { LessonView } from '#bindings/board.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { fileAt } from '../../platform/site.ts';
import { button, iconButton } from '../../ui/buttons.ts';
import type { Bar, Context } from '../../ui/context.ts';
import type { Status } from '../../ui/wording.ts';
import { secondTry, undoButton } from './exercise.ts';

export { default as css } from './lessons.css';

export const bar = (context: Context, lesson: LessonView): Bar => ({
  ...status(context, lesson),
  spoken: context.wording.arrows(),
  panel: panel(context, lesson),
});

function status({ say, wording }: Context, lesson: LessonView): Status {
  const { count, index, name, step, verdict } = lesson;
  if (verdict === 'solved') return { lead: say('lesson-solved'), text: say(`lesson-${name}-done`) };
  const text = say(`lesson-${name}-${step}`);
  if (verdict === 'missed') return { lead: say('lesson-missed'), text };
  const title = say(`lesson-${name}`);
  // The first lesson's own sentences say what to press.
  const press = index > 0 ? wording.press() : '';
  return {
    lead: say('lesson-lead', { number: index + 1, count, title }),
    text: `${text} ${press}`,
  };
}

function panel(context: Context, { count, index, verdict }: LessonView): TemplateResult {
  const { say, send } = context;
  const isLast = index === count - 1;
  const next = () => send({ open: { lesson: index + 1 } });
  const skip = button('skip', say('lesson-skip'), () => send({ open: 'skipLessons' }));
  const back = iconButton(
    'back',
    say('lesson-previous'),
    () => send({ open: { lesson: index - 1 } }),
    index > 0,
  );
  return html`<div class="buttons">
    ${verdict === 'open' ? (context.screen.board.canUndo ? undoButton(context) : back) : nothing}
    ${verdict === 'missed' ? secondTry(context) : nothing}
    ${verdict === 'solved' ? button('next', say(isLast ? 'lesson-play' : 'lesson-next'), next, true) : nothing}
    ${verdict === 'open' && !isLast ? button('next', say('lesson-next'), next) : nothing}
    ${verdict === 'open' || (verdict === 'solved' && !isLast) ? skip : nothing}
    ${verdict === 'solved' && isLast && !context.screen.kiosk ? howToWin(context) : nothing}
  </div>`;
}

function howToWin({ messages, say }: Context): TemplateResult {
  const { href } = fileAt(`${messages.language}/how-to-win.html`);
  return html`<a href=${href} target="_blank" rel="noopener">${say('lesson-how-to-win')}</a>`;
}
