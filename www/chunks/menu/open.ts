import { html } from 'lit/html.js';
import { MOST_RECORD_BYTES } from '../../platform/download.ts';
import { button } from '../../ui/buttons.ts';
import type { Context, Dialog } from '../../ui/context.ts';
import { explain } from '../../ui/explain.ts';
import type { PageOf } from './fields.ts';
import { askForFile, readExport } from './files.ts';

export function openPage({ frame, say, send }: Context, page: PageOf<'open'>): Dialog {
  const openText = () => send({ menu: { openText: frame.querySelector('textarea')?.value ?? '' } });
  const openFile = async (file: File): Promise<void> => {
    const games = page.canImport ? await readExport(file) : undefined;
    const bytes = async () => new Uint8Array(await file.slice(0, MOST_RECORD_BYTES).arrayBuffer());
    send({ menu: games?.version ? { import: games } : { openFile: await bytes() } });
  };
  return {
    title: say('menu-open'),
    body: html`<label class="field"
        >${say('open-paste')}<textarea name="pasted" rows="8" spellcheck="false"></textarea>
      </label>
      ${page.failure && html`<p class="wrong" role="alert">${explain(page.failure, say)}</p>`}
      <div class="buttons">
        ${button('open-text', say('open-text'), openText, true)}
        ${askForFile('open-file', say('open-file'), openFile)}
      </div>`,
  };
}
