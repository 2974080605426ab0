import type { Intent, PageView } from '#bindings/board.js';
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
import { clearPage, deletePage, resignPage, roomPage } from './questions.ts';
import { settingsPage } from './settings.ts';
import { setupPage } from './setup.ts';
import { sharePage } from './share.ts';
import type { PageOf } from './fields.ts';

export { offerExport } from './files.ts';
export { measure } from './skill.ts';

export const css = fieldsCss + menuCss;

/** A dialog covers only the element, never the page around it. */
export function dialog(context: Context, page: PageView): TemplateResult {
  const { say, send } = context;
  const { title, body } = contents(context, page);
  const close = (): void => send('Close');
  const startOnEnter = (event: KeyboardEvent): void => {
    const isPlain = event.key === 'Enter' && !event.isComposing;
    if (!isPlain || page.kind !== 'setup' || isA(event.target, 'button')) return;
    event.preventDefault();
    send('Start');
  };
  return html`<div class="veil" @click=${close}></div>
    <dialog open aria-labelledby="title" @keydown=${startOnEnter}>
      <div class="heading">
        ${page.kind === 'menu' ? nothing : iconButton('back', say('back'), () => send('Back'))}
        <h2 id="title" tabindex="-1">${title}</h2>
        ${iconButton('close', say('close'), close)}
      </div>
      <div class="page">${body}</div>
    </dialog>`;
}

function contents(context: Context, page: PageView): Dialog {
  switch (page.kind) {
    case 'menu':
      return menuPage(context, page);
    case 'setup':
      return setupPage(context, page);
    case 'moves':
      return movesPage(context, page);
    case 'settings':
      return settingsPage(context, page);
    case 'share':
      return sharePage(context, page);
    case 'open':
      return openPage(context, page);
    case 'resign':
      return resignPage(context, page);
    case 'games':
      return gamesPage(context, page);
    case 'delete':
      return deletePage(context, page);
    case 'clear':
      return clearPage(context);
    case 'puzzles':
      return puzzlesPage(context, page);
    case 'friend':
      return friendPage(context);
    case 'carry':
      return carryPage(context, page);
    case 'keys':
      return keysPage(context);
    case 'room':
      return roomPage(context, page);
  }
}

/** The entries that lead elsewhere than to the page of their name. */
const DEEDS: Partial<Record<string, Intent>> = {
  leave: ['Leave'],
  learn: ['Lesson', 0],
  daily: ['Daily'],
  puzzles: ['Puzzles'],
  analyse: ['Analyse'],
};

function menuPage(
  { messages, say, screen, send }: Context,
  { dailySolved, entries }: PageOf<'menu'>,
): Dialog {
  const entry = (name: (typeof entries)[number]): TemplateResult => {
    const words = name === 'leave' || name === 'daily' ? say(name) : say(`menu-${name}`);
    const label = name === 'daily' && dailySolved ? `${words} ✓` : words;
    return button(name, label, () => send(...(DEEDS[name] ?? ['Page', name])), name === 'new');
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
        ${button('keys', say('menu-keys'), () => send('Page', 'keys'))}
      </p>
    </div>`,
  };
}
