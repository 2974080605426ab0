// The ways to bring in a game that has been played already.

import { html, nothing, type TemplateResult } from 'lit/html.js';
import type { Studio } from '../../../chunks/analysis/api.ts';
import { download, MOST_RECORD_BYTES } from '../../../platform/download.ts';
import { messageOf } from '../../../ui/explain.ts';
import type { Form } from '../bench.ts';
import { button, message, proseField, selectField, type Option } from '../controls.ts';
import { decodeText } from '../files.ts';

/** The `save` attribute of the game page. */
const GAME_PAGE_SAVE = 'daldosa';

export class GameSources {
  private kept: Option[] = [];
  private chosen = '';
  private pasted = '';
  private failure = '';

  constructor(
    private readonly form: Form,
    private readonly studio: Promise<Studio>,
  ) {}

  list(studio: Studio): void {
    this.kept = studio.keptGames(GAME_PAGE_SAVE).map(({ link, title }) => [link, title]);
    this.chosen = this.kept[0]?.[0] ?? '';
  }

  view(): TemplateResult {
    const { say } = this.form;
    const kept = {
      id: 'kept',
      label: say('kept-label'),
      value: this.chosen,
      change: (link: string) => (this.chosen = link),
    };
    const pasted = {
      id: 'game-link',
      label: say('link-label'),
      value: this.pasted,
      change: (text: string) => {
        [this.pasted, this.failure] = [text, ''];
        this.form.redraw();
      },
    };
    const keptGames = html`<div class="source">
      ${selectField(kept, this.kept)} ${button(say('kept-use'), () => this.open(() => this.chosen))}
    </div>`;
    return html`<div class="sources">
      ${this.kept.length > 0 ? keptGames : nothing}
      <div class="source">
        ${proseField(pasted, 1)} ${button(say('link-use'), () => this.open(() => this.pasted))}
      </div>
      ${button(say('file-open'), () => document.getElementById('game-file')?.click())}
      <input id="game-file" type="file" hidden @change=${this.openFile} />
      ${message(this.failure, 'problem')}
    </div>`;
  }

  /** It is the game that she has already, so its excerpt is kept. */
  openAddress(address: string): Promise<void> {
    const read = async () => decodeText(await download(address, MOST_RECORD_BYTES));
    return this.open(read, this.form.values.throws);
  }

  private readonly openFile = async ({ target }: Event): Promise<void> => {
    const input = target as HTMLInputElement;
    const file = input.files?.[0]?.slice(0, MOST_RECORD_BYTES);
    if (file) await this.open(async () => decodeText(new Uint8Array(await file.arrayBuffer())));
    // Emptied, so that the same file, once mended, can be chosen again.
    input.value = '';
  };

  private async open(read: () => string | Promise<string>, throws?: string): Promise<void> {
    try {
      const { link } = (await this.studio).readGame(await read());
      this.form.replace({ game: link, throws, src: undefined, position: undefined });
    } catch (why) {
      this.failure = this.form.say('open-failed', { cause: messageOf(why) });
      this.form.redraw();
    }
  }
}
