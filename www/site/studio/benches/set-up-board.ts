// The board on which a figure or an exercise is made. It writes each change into the form.

import type { DaldosaGame } from '../../../element/api.ts';
import type { Draft, Report, Studio } from '../../../chunks/analysis/api.ts';
import type { Form } from '../bench.ts';
import { causeOf, createGame, pageTheme, studioWhenReady } from '../elements.ts';
import { webAddress } from '../embedding.ts';
import type { Values } from '../kinds.ts';

const PARTS = {
  figure: ['position', 'marks', 'arrows', 'loop', 'crop', 'labels'],
  exercise: ['position', 'answer'],
} satisfies Record<string, (keyof Draft)[]>;

/** A pasted snippet may get its position from these, until she changes the board. */
const SUPERSEDED = { rules: undefined, ending: undefined, src: undefined, game: undefined };

export class SetUpBoard {
  report: Report | undefined;
  studio: Studio | undefined;
  loaded = Promise.resolve();
  private current: DaldosaGame | undefined;
  /** What the current board was made from. */
  private made: { lang: string | undefined; sources: string } | undefined;
  /** Why the form's values could not be put on the board. */
  private refusal = '';

  constructor(
    private readonly form: Form,
    private readonly kind: keyof typeof PARTS,
    private readonly onLoad?: (studio: Studio) => void,
  ) {}

  /** It speaks the reader's language, since the texts that it offers are for the reader. */
  get element(): DaldosaGame {
    const { lang, rules, ending, game, src } = this.form.values;
    const sources = {
      rules,
      ending,
      game,
      src: src && webAddress(src, this.form.embedding.folder),
    };
    const made = { lang, sources: JSON.stringify(sources) };
    // A board that could not start gets another try once she has removed the cause.
    const hasNewChance = !this.studio && made.sources !== this.made?.sources;
    if (this.current && made.lang === this.made?.lang && !hasNewChance) return this.current;
    const element = createGame('set-up', { lang, theme: pageTheme(), ...sources });
    this.made = made;
    this.current = element;
    this.loaded = this.load(element);
    return element;
  }

  get problem(): string {
    return this.refusal || (this.report?.problem ?? this.form.say('loading'));
  }

  /** A board that she has not touched still has a position. */
  get derived(): Values {
    const { position, src, game } = this.form.values;
    return position || src || game || !this.report ? {} : { position: this.report.position };
  }

  private async load(element: DaldosaGame): Promise<void> {
    try {
      const studio = await studioWhenReady(element);
      if (element !== this.current) return;
      this.studio = studio;
      await new Promise<void>((reported) => this.start(element, studio, reported));
      this.onLoad?.(studio);
    } catch (why) {
      this.refusal = causeOf(element, why);
    }
    this.form.redraw();
  }

  private start(element: DaldosaGame, studio: Studio, reported: () => void): void {
    const { values } = this.form;
    const draft = this.partsOf(values);
    if (values.src || values.game) draft.position = element.position;
    let last: string | undefined;
    const follow = (report: Report) => {
      if (element !== this.current) return;
      const parts = this.partsOf(report);
      // The first report is of what the form has already, and the engine's warning comes later.
      const isEdit = last !== undefined && last !== JSON.stringify(parts);
      last = JSON.stringify(parts);
      this.report = report;
      reported();
      if (isEdit) {
        this.refusal = '';
        const cleared = Object.fromEntries(PARTS[this.kind].map((name) => [name, undefined]));
        this.form.edit({ ...SUPERSEDED, ...cleared, ...parts });
      } else this.form.redraw();
    };
    this.refusal = '';
    // Where only the arrows or the answer are at fault, the pegs are kept.
    for (const attempt of [draft, { position: draft.position }, {}]) {
      try {
        studio.edit(this.kind, attempt, follow);
        return;
      } catch (why) {
        this.refusal ||= this.form.say('fault-draft', { cause: causeOf(element, why) });
      }
    }
    reported();
  }

  private partsOf(source: Partial<Draft>): Partial<Draft> {
    const given = PARTS[this.kind].filter((name) => source[name]);
    return Object.fromEntries(given.map((name) => [name, source[name]]));
  }
}
