import { html, nothing, type TemplateResult } from 'lit/html.js';
import { addressOf } from '../../platform/site.ts';
import { button } from '../../ui/buttons.ts';
import type { Context, Dialog } from '../../ui/context.ts';
import { windowOf } from '../../ui/page.ts';
import type { PageOf } from './fields.ts';
import { offerFile } from './files.ts';

export function sharePage({ frame, messages, say }: Context, page: PageOf<'share'>): Dialog {
  const item = (name: 'game-link' | 'position-link' | 'record', text: string): TemplateResult => {
    const isRecord = name === 'record';
    const copy = async (): Promise<void> => {
      frame.querySelector<HTMLInputElement>(`#${name}`)?.select();
      let outcome = say('share-copied');
      try {
        await windowOf(frame).navigator.clipboard.writeText(text);
      } catch {
        outcome = say('share-not-copied');
      }
      for (const line of frame.querySelectorAll('[data-copied]'))
        line.textContent = line.matches(`[data-copied="${name}"]`) ? outcome : '';
    };
    const download = (): void => offerFile('daldosa.txt', text);
    return html`<div class="field" role="group" aria-labelledby="${name}-label">
      <label id="${name}-label" for=${name}>${say(`share-${name}`)}</label>
      ${isRecord ? html`<textarea id=${name} readonly rows="6" .value=${text}></textarea>` : nothing}
      <div class="buttons">
        ${isRecord ? nothing : html`<input id=${name} readonly .value=${text} />`}
        ${button(`copy-${name}`, say('share-copy'), () => void copy())}
        ${isRecord ? button('download', say('share-download'), download) : nothing}
      </div>
      <small aria-live="polite" data-copied=${name}></small>
    </div>`;
  };
  const linkTo = (game: string) => addressOf(`g=${game}`, messages.language);

  return {
    title: say('menu-share'),
    body: html`${item('game-link', linkTo(page.game))}
    ${item('position-link', linkTo(page.position))} ${item('record', page.record)}`,
  };
}
