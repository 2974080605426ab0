import type { PageView } from '#bindings/board.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { iconButton } from '../../ui/buttons.ts';
import type { Context, Dialog } from '../../ui/context.ts';
import { isA } from '../../ui/page.ts';
import fieldsCss from '../fields.css';
import menuCss from './menu.css';
import { carryPage, friendPage } from './friend.ts';
import { gamePage, mainPage } from './entries.ts';
import { gamesPage } from './games.ts';
import { keysPage } from './keys.ts';
import { movesPage } from './moves.ts';
import { openPage } from './open.ts';
import { puzzlesPage } from './puzzle-list.ts';
import { deleteAllPage, deletePage, resignPage, roomPage, undoPage } from './questions.ts';
import { settingsPage } from './settings.ts';
import { formPage } from './form.ts';
import { sharePage } from './share.ts';

export { offerExport } from './files.ts';
export { measure } from './skill.ts';

export const css = fieldsCss + menuCss;

/** A dialog covers only the element, never the page around it. */
export function dialog(context: Context, page: PageView): TemplateResult {
  const { say, send } = context;
  const { title, body } = contents(context, page);
  const close = () => send({ menu: 'close' });
  const startOnEnter = (event: KeyboardEvent): void => {
    const isPlain = event.key === 'Enter' && !event.isComposing;
    if (!isPlain || page.kind !== 'form' || isA(event.target, 'button')) return;
    event.preventDefault();
    send({ menu: 'start' });
  };
  return html`<div class="veil" @click=${close}></div>
    <dialog open aria-labelledby="title" @keydown=${startOnEnter}>
      <div class="heading">
        ${page.kind === 'main' ? nothing : iconButton('back', say('back'), () => send({ menu: 'back' }))}
        <h2 id="title" tabindex="-1">${title}</h2>
        ${iconButton('close', say('close'), close)}
      </div>
      <div class="page">${body}</div>
    </dialog>`;
}

function contents(context: Context, page: PageView): Dialog {
  switch (page.kind) {
    case 'main':
      return mainPage(context, page.view);
    case 'game':
      return gamePage(context, page.view);
    case 'undo':
      return undoPage(context);
    case 'form':
      return formPage(context, page.view);
    case 'moves':
      return movesPage(context, page.view);
    case 'settings':
      return settingsPage(context, page.view);
    case 'share':
      return sharePage(context, page.view);
    case 'open':
      return openPage(context, page.view);
    case 'resign':
      return resignPage(context, page.view);
    case 'games':
      return gamesPage(context, page.view);
    case 'delete':
      return deletePage(context, page.view);
    case 'deleteAll':
      return deleteAllPage(context);
    case 'puzzles':
      return puzzlesPage(context, page.view);
    case 'friend':
      return friendPage(context);
    case 'carry':
      return carryPage(context);
    case 'keys':
      return keysPage(context);
    case 'room':
      return roomPage(context, page.view);
  }
}
