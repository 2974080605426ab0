import { html, type TemplateResult } from 'lit/html.js';
import type { Studio } from '../../../chunks/analysis/api.ts';
import { messageOf } from '../../../ui/explain.ts';
import type { Bench, Form } from '../bench.ts';
import { button, message, selectField, type Option } from '../controls.ts';
import { mainFields } from '../fields.ts';
import type { Values } from '../kinds.ts';
import { SetUpBoard } from './set-up-board.ts';
import { twoViews, type View } from './views.ts';

/** It outlasts a bench, which ends with each puzzle that she takes. */
let chosenPuzzle = '1';

type Puzzle = Awaited<ReturnType<Studio['puzzle']>>;

/** The explanations that the computer has been seen to write, each with its puzzle's position. */
const generated = new Map<string, string>();

const note = ({ explanation, position }: Puzzle) => generated.set(explanation, position);

export class ExerciseBench implements Bench {
  private readonly board: SetUpBoard;
  private view: View = 'tool';
  private puzzleCount = Number(chosenPuzzle);
  private failure = '';
  private reworded = Promise.resolve();

  constructor(private readonly form: Form) {
    this.board = new SetUpBoard(form, 'exercise', (studio) => {
      this.reworded = this.attempt(async () => {
        this.puzzleCount = await studio.puzzleCount();
        await this.reword(studio);
      });
    });
  }

  get loaded(): Promise<void> {
    return this.board.loaded.then(() => this.reworded);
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
    const { say, values } = this.form;
    const explained = generated.get(values.explanation ?? '');
    const isStale = explained !== undefined && explained !== values.position;
    return isStale ? say('puzzle-changed') : (this.board.report?.warning ?? '');
  }

  /** A puzzle's explanation follows the board's language, until she changes a word of it. */
  private async reword(studio: Studio): Promise<void> {
    const { form } = this;
    if (!form.values.explanation) return;
    const numbers = Array.from({ length: this.puzzleCount }, (_, at) => at + 1);
    const puzzles = await Promise.all(numbers.map((number) => studio.puzzle(number)));
    const { explanation = '', position } = form.values;
    const puzzle = puzzles.find((it) => it.position === position);
    if (!puzzle) return;
    note(puzzle);
    const isReplaceable = generated.get(explanation) === position && studio === this.board.studio;
    if (isReplaceable && explanation !== puzzle.explanation)
      form.edit({ explanation: puzzle.explanation });
  }

  private async takePuzzle(): Promise<void> {
    await this.board.loaded;
    const puzzle = await this.board.studio?.puzzle(Number(chosenPuzzle));
    if (!puzzle) return;
    note(puzzle);
    // With no question the reader gets the usual one, in their own language.
    this.form.replace({ ...puzzle, question: undefined, src: undefined, game: undefined });
  }

  private async attempt(task: () => Promise<void>): Promise<void> {
    this.failure = await task().then(() => '', messageOf);
    this.form.redraw();
  }
}
