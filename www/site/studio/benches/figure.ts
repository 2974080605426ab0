import { html, nothing, type TemplateResult } from 'lit/html.js';
import { messageOf } from '../../../ui/explain.ts';
import type { Bench, Form } from '../bench.ts';
import { button, message, proseField } from '../controls.ts';
import { studioWhenReady } from '../elements.ts';
import { mainFields } from '../fields.ts';
import { offerFile } from '../files.ts';
import { describe, type Values } from '../kinds.ts';
import { readyFigures, type ReadyFigure } from '../ready-figures.ts';
import { SetUpBoard } from './set-up-board.ts';

const PICTURES = { png: 'image/png', svg: 'image/svg+xml' } as const;

/** The labels of the boat's parts, in each language that the board has had. */
const partLabels = new Set<string>();

export class FigureBench implements Bench {
  private readonly board: SetUpBoard;
  /** Why the last download failed, and the problems that there were then. */
  private failure = { words: '', problems: '' };

  constructor(private readonly form: Form) {
    this.board = new SetUpBoard(form, 'figure', (studio) => {
      // The ready labels follow the reader's language, until she changes a word of them.
      const [labels, given] = [studio.partLabels(), form.values.labels ?? ''];
      partLabels.add(labels);
      if (given !== labels && partLabels.has(given)) form.replace({ labels });
      // A pasted snippet has the default description written out. It should follow the board again.
      if (form.values.alt && form.values.alt === this.board.report?.alt)
        form.edit({ alt: undefined });
    });
  }

  get loaded(): Promise<void> {
    return this.board.loaded;
  }

  problem(): string {
    return this.board.problem;
  }

  derived(): Values {
    const { report, derived } = this.board;
    const shape = report?.shape !== undefined && { shape: `${Math.round(report.shape * 100)}/100` };
    const alt = !this.form.values.alt?.trim() && { alt: report?.alt ?? '' };
    return { ...derived, ...shape, ...alt };
  }

  sources(): TemplateResult {
    const { say } = this.form;
    const names = Object.keys(readyFigures('')) as ReadyFigure[];
    return html`<div class="ready" role="group" aria-labelledby="ready">
      <h3 id="ready">${say('ready')}</h3>
      ${names.map((name) => button(say(`ready-${name}`), () => this.startFrom(name)))}
    </div>`;
  }

  private async startFrom(name: ReadyFigure): Promise<void> {
    await this.board.loaded;
    const figure = readyFigures(this.board.studio?.partLabels() ?? '')[name];
    const replaced = [...(describe('figure').made ?? []), 'route', 'src', 'game'];
    this.form.replace({ ...Object.fromEntries(replaced.map((it) => [it, undefined])), ...figure });
  }

  stage(): TemplateResult {
    return html`${this.board.element}`;
  }

  panel(): TemplateResult {
    const { say, preview } = this.form;
    const problem = this.problem();
    return html`<div class="whole">
        <h3>${say('view-reader')}</h3>
        <div ?hidden=${Boolean(problem)}>${preview.element}</div>
        <p class="unfinished" ?hidden=${!problem}>${problem}</p>
      </div>
      ${mainFields(this.form)} ${this.description()} ${this.downloads()}`;
  }

  private description(): TemplateResult {
    const { form } = this;
    const { say, values } = form;
    const automatic = this.board.report?.alt ?? '';
    const isOwn = Boolean(values.alt?.trim());
    const reset = () => {
      document.getElementById('alt')?.focus();
      form.edit({ alt: undefined });
    };
    const control = {
      id: 'alt',
      label: say('field-alt'),
      value: values.alt ?? automatic,
      placeholder: automatic,
      hint: say(isOwn ? 'alt-own' : 'alt-automatic'),
      change: (alt: string) => form.edit({ alt }),
    };
    return html`<div class="whole">
      ${proseField(control, 3)}
      ${isOwn ? html`<button type="button" class="link" @click=${reset}>${say('alt-reset')}</button>` : nothing}
    </div>`;
  }

  private downloads(): TemplateResult {
    const { form, failure } = this;
    const { say } = form;
    return html`<div class="whole" role="group" aria-labelledby="downloads">
      <h3 id="downloads">${say('download')}</h3>
      <p class="actions">
        ${button(say('download-png'), () => this.download('png'))}
        ${button('SVG', () => this.download('svg'))}
        <label class="check">
          <input
            type="checkbox"
            .checked=${form.hasSea}
            @change=${({ target }: Event) => (form.hasSea = (target as HTMLInputElement).checked)}
          />
          ${say('download-sea')}
        </label>
      </p>
      ${message(failure.problems === form.problems.join() ? failure.words : '', 'problem')}
    </div>`;
  }

  private async download(format: keyof typeof PICTURES): Promise<void> {
    const { form } = this;
    await form.settled();
    let cause = this.problem() || form.preview.rejection;
    try {
      if (!cause) {
        // The preview has the route and the theme, which the set-up board lacks.
        const studio = await studioWhenReady(form.preview.element);
        offerFile(`daldosa.${format}`, await studio.picture(PICTURES[format], form.hasSea));
      }
    } catch (why) {
      cause = messageOf(why);
    }
    const words = cause && form.say('download-failed', { cause });
    this.failure = { words, problems: form.problems.join() };
    form.redraw();
  }
}
