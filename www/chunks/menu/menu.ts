import type { Entry, Intent, PageView } from '#bindings/board.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { site } from '../../platform/site.ts';
import { button, iconButton } from '../../ui/buttons.ts';
import type { Context, Dialog } from '../../ui/context.ts';
import { isA } from '../../ui/page.ts';
import fieldsCss from '../fields.css';
import menuCss from './menu.css';
import { carryPage, friendPage } from './friend.ts';
import { gamesPage } from './games.ts';
import { keysPage } from './keys.ts';
import { movesPage } from './moves.ts';
import { openPage } from './open.ts';
import { puzzlesPage } from './puzzle-list.ts';
import { deleteAllPage, deletePage, resignLabel, resignPage, roomPage } from './questions.ts';
import { settingsPage } from './settings.ts';
import { formPage } from './form.ts';
import { sharePage } from './share.ts';
import type { PageOf } from './fields.ts';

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

const INTENTS: Record<Entry, Intent> = {
  new: { menu: { open: 'newGame' } },
  leave: 'leave',
  invite: { menu: { open: 'invite' } },
  learn: { open: { lesson: 0 } },
  daily: { open: 'daily' },
  puzzles: { open: 'puzzles' },
  analyse: { open: 'analysis' },
  moves: { menu: { open: 'moves' } },
  settings: { menu: { open: 'settings' } },
  share: { menu: { open: 'share' } },
  open: { menu: { open: 'open' } },
  games: { menu: { open: 'games' } },
  resign: { menu: { open: 'resign' } },
};

function mainPage(context: Context, { dailySolved, entries }: PageOf<'main'>): Dialog {
  const { messages, say, screen, send } = context;
  const entry = (name: Entry): TemplateResult => {
    const words = name === 'leave' || name === 'daily' ? say(name) : say(`menu-${name}`);
    const marks = { daily: dailySolved && '✓', games: screen.inbox.waiting > 0 && '●' };
    const mark = (name === 'daily' || name === 'games') && marks[name];
    const label = name === 'resign' ? resignLabel(context) : mark ? `${words} ${mark}` : words;
    return button(name, label, () => send(INTENTS[name]), name === 'new');
  };
  const reading = (name: 'rules' | 'history'): TemplateResult =>
    html`<a
      href=${new URL(`${messages.language}/${name}.html`, site.root).href}
      target="_blank"
      rel="noopener"
      >${say(`menu-${name}`)}</a
    >`;
  return {
    title: say('menu'),
    body: html`<div class="entries">
      ${entries.map(entry)}
      <p class="reading">
        ${screen.kiosk ? nothing : [reading('rules'), reading('history')]}
        ${button('keys', say('menu-keys'), () => send({ menu: { open: 'keys' } }))}
      </p>
    </div>`,
  };
}
