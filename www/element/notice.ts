import type { NoticeView } from '#bindings/board.js';
import { html, type TemplateResult } from 'lit/html.js';
import { button, iconButton } from '../ui/buttons.ts';
import type { Context } from '../ui/context.ts';
import { explain } from '../ui/explain.ts';

export function noticeBar({ say, send }: Context, { failure, remedy }: NoticeView): TemplateResult {
  return html`<div class="notice">
    <p role="alert">${explain(failure, say)}</p>
    ${remedy && button(remedy, say(remedy), () => send('Remedy'))}
    ${iconButton('close', say('close'), () => send('CloseNotice'))}
  </div>`;
}
