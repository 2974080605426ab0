import type { NoticeView } from '#bindings/board.js';
import { html, type TemplateResult } from 'lit/html.js';
import { button, iconButton } from '../ui/buttons.ts';
import type { Context } from '../ui/context.ts';
import { explain } from '../ui/explain.ts';

export function noticeBar(
  { say, send }: Context,
  { failure, button: label }: NoticeView,
): TemplateResult {
  return html`<div class="notice">
    <p role="alert">${explain(failure, say)}</p>
    ${label && button(label, say(label), () => send({ notice: 'accept' }))}
    ${iconButton('close', say('close'), () => send({ notice: 'close' }))}
  </div>`;
}
