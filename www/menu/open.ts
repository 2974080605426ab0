import { decode, Table } from '#bindings/board.js';
import { html, nothing } from 'lit/html.js';
import type { Dialog } from '../element/activity.ts';
import { MOST_RECORD_BYTES } from '../element/core.ts';
import { explain } from '../element/faults.ts';
import type { Session } from '../element/session.ts';
import { visit } from '../replay/replay.ts';
import { button } from '../element/buttons.ts';

/** A link or a position is a single line with a shape of its own; anything else is a record. */
function read(text: string): Table {
  const line = text.trim();
  if (/^\S*#g=\S*$/.test(line)) return Table.fromLink(line);
  return /^[ab.…]+\/[^\n]*$/i.test(line) ? Table.fromPosition(line) : Table.fromRecord(text);
}

export function openPage(session: Session, parent: Dialog): Dialog {
  let trouble: unknown;
  const field = (name: string): HTMLInputElement | null =>
    session.host.frame.querySelector(`[name="${name}"]`);

  const open = async (text: () => string | Promise<string>): Promise<void> => {
    try {
      await visit(session, read(await text()));
    } catch (why) {
      trouble = why;
      session.render();
    }
  };
  const openFile = (): void => {
    const input = field('file');
    const file = input?.files?.[0];
    if (!input || !file) return;
    // So that the same file, once mended, can be chosen again.
    void open(async () =>
      decode(new Uint8Array(await file.slice(0, MOST_RECORD_BYTES).arrayBuffer())),
    ).then(() => (input.value = ''));
  };

  return {
    parent,
    title: () => session.say('menu-open'),
    body() {
      const { say } = session;
      return html`<label class="field"
          >${say('open-paste')}<textarea name="pasted" rows="8" spellcheck="false"></textarea>
        </label>
        ${trouble ? html`<p class="wrong" role="alert">${explain(trouble, say)}</p>` : nothing}
        <div class="buttons">
          ${button('open-text', say('open-text'), () => void open(() => field('pasted')?.value ?? ''), true)}
          ${button('open-file', say('open-file'), () => field('file')?.click())}
        </div>
        <input type="file" name="file" hidden @change=${openFile} />`;
    },
  };
}
