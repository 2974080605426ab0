import { Table } from '#bindings/board.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import type { Dialog } from '../element/activity.ts';
import type { Session } from '../element/session.ts';
import { site } from '../element/site.ts';
import { button } from '../element/buttons.ts';
import { offerFile } from './fields.ts';

/** The game as others should get it: the computer goes by its level. */
function exported({
  say,
  table,
  view,
}: Session): Record<'game-link' | 'position-link' | 'record', string> {
  const {
    human,
    level,
    names: [a = '', b = ''],
  } = view;
  const [game, position] = [Table.fromRecord(table.record()), Table.fromPosition(view.position)];
  if (level && !view.verdict) {
    const computer = say('share-computer', { level });
    game.name(human === 'a' ? a : computer, human === 'b' ? b : computer);
  }
  const address = (of: Table): string => new URL(`#g=${of.link()}`, site.root).href;
  const texts = {
    'game-link': address(game),
    'position-link': address(position),
    record: game.record(),
  };
  game.free();
  position.free();
  return texts;
}

export function sharePage(session: Session, parent: Dialog): Dialog {
  const texts = exported(session);
  let outcome: { name: string; key: string } | undefined;

  const copy = async (name: keyof typeof texts): Promise<void> => {
    session.host.frame.querySelector<HTMLInputElement>(`#${name}`)?.select();
    try {
      await navigator.clipboard.writeText(texts[name]);
      outcome = { name, key: 'share-copied' };
    } catch {
      outcome = { name, key: 'share-not-copied' };
    }
    session.render();
  };

  const item = (name: keyof typeof texts): TemplateResult => {
    const { say } = session;
    const isRecord = name === 'record';
    return html`<div class="field" role="group" aria-labelledby="${name}-label">
      <label id="${name}-label" for=${name}>${say(`share-${name}`)}</label>
      ${isRecord ? html`<textarea id=${name} readonly rows="6" .value=${texts[name]}></textarea>` : nothing}
      <div class="buttons">
        ${isRecord ? nothing : html`<input id=${name} readonly .value=${texts[name]} />`}
        ${button(`copy-${name}`, say('share-copy'), () => void copy(name))}
        ${
          isRecord
            ? button('download', say('share-download'), () =>
                offerFile('daldosa.txt', texts.record),
              )
            : nothing
        }
      </div>
      <small aria-live="polite">${outcome?.name === name ? say(outcome.key) : nothing}</small>
    </div>`;
  };

  return {
    parent,
    title: () => session.say('menu-share'),
    body: () => html`${item('game-link')}${item('position-link')}${item('record')}`,
  };
}
