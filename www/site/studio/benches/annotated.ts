import { html, nothing, type TemplateResult } from 'lit/html.js';
import type { AnnotatedGame, Studio } from '../../../chunks/analysis/api.ts';
import { messageOf } from '../../../ui/explain.ts';
import type { Bench, Form } from '../bench.ts';
import { button, message } from '../controls.ts';
import { createGame, studioWhenReady } from '../elements.ts';
import { mainFields } from '../fields.ts';
import { commentFields, sharedThrows, withWordsOf } from './comments.ts';
import { excerptFields, excerptOf, refitted } from './excerpt.ts';
import { GameSources } from './game-sources.ts';
import { Recorder } from './recorder.ts';
import { strayNote, twoViews, type View } from './views.ts';

export class AnnotatedBench implements Bench {
  readonly loaded: Promise<void>;
  /** It reads and writes games, whatever state the boards are in, and is never seen. */
  private readonly clerk = createGame('clerk', { mode: 'diagram' });
  private readonly gameSources: GameSources;
  private studio: Studio | undefined;
  /** With her words as she typed them; the link has them tidied. */
  private game: AnnotatedGame | undefined;
  /** The game when she last wrote on it. A throw that is undone and played again keeps its comment. */
  private written: AnnotatedGame | undefined;
  /** The board that she plays on, while it is the one in view. */
  private recorder: Recorder | undefined;
  /** The game in `src`, once the preview has read it. */
  private hostedGame: AnnotatedGame | undefined;
  /** The throw that she last wrote on, or 0 for the start. */
  private step = 0;
  private failure = '';

  constructor(private readonly form: Form) {
    const studio = studioWhenReady(this.clerk);
    this.gameSources = new GameSources(form, studio);
    this.loaded = this.load(studio);
    const { game, src, position } = form.values;
    if (!game && !src && !position) this.recorder = this.createRecorder();
    form.preview.onJudged = () => {
      // A record that she has just named is what she wants to see.
      if (form.values.src?.trim()) this.recorder = undefined;
      this.seek();
      void this.readHosted();
    };
  }

  problem(): string {
    const { say, values } = this.form;
    if (values.src?.trim()) return '';
    const isEmpty = !values.game && !values.position;
    return this.failure || (isEmpty ? say('fault-no-game') : '');
  }

  sources(): TemplateResult {
    return html`${this.gameSources.view()}${this.clerk}`;
  }

  stage(): TemplateResult {
    return twoViews(this.form, {
      toolName: 'view-play',
      tool: this.recorder ? html`${this.recorder.element}${this.strayed(this.recorder)}` : nothing,
      problem: this.problem(),
      chosen: this.recorder ? 'tool' : 'reader',
      choose: (view) => this.show(view),
    });
  }

  panel(): TemplateResult {
    const { form, game } = this;
    const { src } = form.embedding.attributes;
    const visit = (step: number) => {
      this.step = step;
      this.show('reader');
    };
    const comments = commentFields(form.say, game, {
      step: this.recorder ? undefined : this.step,
      excerpt: excerptOf(form.values.throws, game?.throws.length ?? 0),
      visit,
      write: (written) => {
        this.written = written;
        this.write(written);
      },
    });
    return html`${message(this.hasDroppedComments ? form.say('comments-dropped') : '', 'warning')}
    ${src ? this.hosted(src) : comments} ${excerptFields(form, src ? this.hostedGame : game, visit)}
    ${mainFields(form)}`;
  }

  private strayed(recorder: Recorder): TemplateResult {
    const { say } = this.form;
    const goBack = () => {
      this.recorder = this.createRecorder();
      this.form.redraw();
    };
    const replace = () => {
      this.form.keepForBack();
      this.game = this.written = undefined;
      this.form.edit({ game: undefined, position: undefined, throws: undefined });
      recorder.adopt();
    };
    return strayNote(recorder.shows === 'hers' ? '' : say('strayed-game'), [
      button(say('strayed-game-back'), goBack),
      recorder.shows === 'another' ? button(say('strayed-game-use'), replace) : nothing,
    ]);
  }

  private hosted(src: string): TemplateResult {
    const { say, preview } = this.form;
    const reload = async () => {
      // The element's own request would be answered from the cache.
      await fetch(src, { cache: 'reload' }).catch(() => undefined);
      preview.restart();
    };
    return html`<div class="whole note">
      <p>${say('hosted')}</p>
      <p class="actions">
        ${button(say('hosted-import'), () => this.gameSources.openAddress(src))}
        ${button(say('hosted-reload'), reload)}
      </p>
    </div>`;
  }

  private async load(studio: Promise<Studio>): Promise<void> {
    try {
      this.studio = await studio;
      this.gameSources.list(this.studio);
      const text = this.form.values.game ?? this.form.values.position;
      if (text) this.game = this.written = this.studio.readGame(text);
    } catch (why) {
      this.failure = this.form.say('open-failed', { cause: messageOf(why) });
    }
    this.form.redraw();
  }

  private show(view: View): void {
    if (view === 'reader') this.recorder = undefined;
    else this.recorder ??= this.createRecorder();
    this.form.redraw();
    this.seek();
  }

  private createRecorder(): Recorder {
    const recorder: Recorder = new Recorder(this.game?.link ?? this.form.values.game, {
      hasGame: () => this.game !== undefined,
      played: (game) => void this.record(recorder, game),
      redraw: () => this.form.redraw(),
    });
    return recorder;
  }

  private async record(recorder: Recorder, played: AnnotatedGame): Promise<void> {
    await this.loaded;
    if (recorder !== this.recorder) return;
    if (played.throws.length === 0 && !this.game) return;
    const isShortened = this.game && sharedThrows(this.game, played) < this.game.throws.length;
    if (isShortened || this.form.values.src) this.form.keepForBack();
    this.write(this.written ? withWordsOf(this.written, played) : played);
    const list = document.querySelector('.comments');
    list?.scrollTo(0, list.scrollHeight);
  }

  private get hasDroppedComments(): boolean {
    const { game, written } = this;
    const dropped = game && written?.throws.slice(sharedThrows(written, game));
    return dropped?.some(({ comment }) => comment) ?? false;
  }

  private write(game: AnnotatedGame): void {
    if (!this.studio) return;
    const [before = 0, after] = [this.game?.throws.length, game.throws.length];
    try {
      this.game = { ...game, link: this.studio.annotate(game) };
      this.failure = '';
    } catch (why) {
      this.game = game;
      this.failure = messageOf(why);
    }
    // With no throw left there is nothing to replay.
    const isEmpty = game.throws.length === 0 && this.recorder;
    this.form.edit({
      game: isEmpty ? undefined : this.game.link,
      src: undefined,
      position: undefined,
      throws: refitted(this.form.values.throws, before, after),
    });
  }

  private async readHosted(): Promise<void> {
    await this.loaded;
    const { preview, values } = this.form;
    if (!values.src?.trim()) return;
    const { record } = preview.element;
    this.hostedGame = record ? this.studio?.readGame(record) : undefined;
    this.form.redraw();
  }

  /** Turns the reader's view to the throw that she is writing on. */
  private seek(): void {
    const { preview, values } = this.form;
    if (this.recorder || !(values.src ? this.hostedGame : this.game)) return;
    studioWhenReady(preview.element)
      .then((studio) => studio.seek(this.step))
      // The preview reports its own failures.
      .catch(() => undefined);
  }
}
