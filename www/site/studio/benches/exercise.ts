import { html, type TemplateResult } from 'lit/html.js';
import { messageOf } from '../../../ui/explain.ts';
import type { Bench, Form } from '../bench.ts';
import { button, message, selectField, type Option } from '../controls.ts';
import { mainFields } from '../fields.ts';
import type { Values } from '../kinds.ts';
import { SetUpBoard } from './set-up-board.ts';
import { twoViews, type View } from './views.ts';

/** It outlasts a bench, which ends with each puzzle that she takes. */
let chosenPuzzle = '1';

export class ExerciseBench implements Bench {
  private readonly board: SetUpBoard;
  private view: View = 'tool';
  private puzzleCount = Number(chosenPuzzle);
  private failure = '';

  constructor(private readonly form: Form) {
    this.board = new SetUpBoard(form, 'exercise', (studio) => {
      void this.attempt(async () => {
        this.puzzleCount = await studio.puzzleCount();
      });
    });
  }

  get loaded(): Promise<void> {
    return this.board.loaded;
  }

  problem(): string {
    return this.board.problem;
  }

  derived(): Values {
    return this.board.derived;
  }

  private puzzles(): TemplateResult {
    const { say } = this.form;
    const puzzles = Array.from({ length: this.puzzleCount }, (_, at): Option => {
      const number = String(at + 1);
      return [number, say('puzzle', { number })];
    });
    const control = {
      id: 'puzzle',
      label: say('puzzle-label'),
      value: chosenPuzzle,
      change: (number: string) => (chosenPuzzle = number),
    };
    return html`<div class="whole puzzles">
      <div class="source">
        ${selectField(control, puzzles)}
        ${button(say('puzzle-use'), () => this.attempt(() => this.takePuzzle()))}
      </div>
      ${message(this.failure, 'problem')}
    </div>`;
  }

  stage(): TemplateResult {
    const { form } = this;
    return twoViews(form, {
      toolName: 'view-set-up',
      tool: this.board.element,
      problem: this.problem(),
      chosen: this.view,
      choose: (view) => {
        this.view = view;
        // Each trial begins as the reader's will.
        if (view === 'reader' && !this.problem()) form.preview.restart();
        else form.redraw();
      },
    });
  }

  panel(): TemplateResult {
    return html`${this.puzzles()} ${message(this.warning(), 'warning')} ${mainFields(this.form)}`;
  }

  warning(): string {
    return this.board.report?.warning ?? '';
  }

  private async takePuzzle(): Promise<void> {
    await this.board.loaded;
    const puzzle = await this.board.studio?.puzzle(Number(chosenPuzzle));
    if (puzzle) this.form.replace({ ...puzzle, src: undefined, game: undefined });
  }

  private async attempt(task: () => Promise<void>): Promise<void> {
    this.failure = await task().then(() => '', messageOf);
    this.form.redraw();
  }
}
