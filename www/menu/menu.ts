import { html, nothing, type TemplateResult } from 'lit/html.js';
import type { Dialog } from '../element/activity.ts';
import type { Session } from '../element/session.ts';
import { site } from '../element/site.ts';
import { adoptStyles } from '../element/styles.ts';
import { confirmPage } from './confirm.ts';
import { button } from '../element/buttons.ts';
import { gamesPage } from './games.ts';
import css from './menu.css';
import { movesPage } from './moves.ts';
import { newGamePage } from './new-game.ts';
import { openPage } from './open.ts';
import { settingsPage } from './settings.ts';
import { sharePage } from './share.ts';

export async function openMenu(session: Session): Promise<void> {
  await Promise.all([session.host.messages.need('menu'), session.host.messages.need('faults')]);
  adoptStyles(session.host.element, css);
  const menu: Dialog = { title: () => session.say('menu'), body: () => entries(session, menu) };
  session.showDialog(menu);
}

function entries(session: Session, menu: Dialog): TemplateResult {
  const {
    activity,
    attributes,
    host: { messages },
    say,
    shelf,
    view,
  } = session;
  const entry = (name: string, press: () => void): TemplateResult =>
    button(name, say(`menu-${name}`), press, name === 'new');
  const page = (name: string, make: (session: Session, parent: Dialog) => Dialog): TemplateResult =>
    entry(name, () => session.showDialog(make(session, menu)));
  const reading = (name: string): TemplateResult =>
    html`<a
      href=${new URL(`${messages.language}/${name}.html`, site.root).href}
      target="_blank"
      rel="noopener"
      >${say(`menu-${name}`)}</a
    >`;

  const learn = async (): Promise<void> => {
    const [{ openLessons }] = await Promise.all([
      import('../learn/lessons.ts'),
      messages.need('learn'),
    ]);
    openLessons(session);
  };
  const puzzles = async (): Promise<void> =>
    (await import('../coach/puzzles.ts')).openPuzzles(session);
  const resign = (): void => {
    session.dialog = undefined;
    session.act((table) => table.resign());
  };
  // A game that an editor has published is all that its element is for.
  const plays = attributes.mode !== 'replay';

  return html`<div class="entries">
    ${
      plays
        ? [
            page('new', newGamePage),
            activity ? button('leave', say('leave'), () => session.open(undefined)) : nothing,
            entry('learn', () => session.attempt(learn)),
            entry('puzzles', () => session.attempt(puzzles)),
          ]
        : nothing
    }
    ${page('moves', movesPage)} ${page('settings', settingsPage)} ${page('share', sharePage)}
    ${plays ? page('open', openPage) : nothing}
    ${plays && shelf ? page('games', (_, parent) => gamesPage(session, parent, shelf)) : nothing}
    ${activity || view.winner ? nothing : page('resign', (_, parent) => confirmPage(session, parent, 'menu-resign', 'resign-question', resign))}
    <p class="reading">${reading('rules')} ${reading('history')}</p>
  </div>`;
}
