import { Table } from '#bindings/board.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import type { Activity, Status } from '../element/activity.ts';
import { button } from '../element/buttons.ts';
import type { Session } from '../element/session.ts';
import { type Lesson, LESSONS } from './course.ts';
import { secondTry } from './exercise.ts';

class LessonActivity implements Activity {
  readonly layout = 'lesson';
  readonly table: Table;
  private stage = -1;

  constructor(
    private readonly session: Session,
    private readonly lesson: Lesson,
    private readonly index: number,
  ) {
    this.table = Table.exercise(lesson.solution, 'a');
    // The first throw is the learner's own, so nothing moves before they are ready.
    this.table.assist(index > 0, false, false);
    if (index > 0) this.table.begin();
  }

  changed(): void {
    const { moments, verdict } = this.session.view;
    if (verdict !== 'open') return;
    const stage = this.lesson.stages.findLastIndex(({ from }) => from <= moments);
    const { marks = '', route = '' } = this.lesson.stages[stage] ?? {};
    if (stage !== this.stage) this.table.mark(marks, route);
    this.stage = stage;
  }

  status(usual: Status): Status {
    const {
      say,
      view: { refusal, verdict },
    } = this.session;
    const key = `lesson-${this.lesson.name}`;
    const text = say(`${key}-${verdict === 'solved' ? 'done' : String(this.stage)}`);
    if (verdict === 'solved') return { lead: say('lesson-solved'), text };
    if (verdict === 'missed') return { lead: say('lesson-missed'), text };
    const lead = say('lesson-lead', {
      number: this.index + 1,
      count: LESSONS.length,
      title: say(key),
    });
    return { lead, text: refusal ? usual.text : text };
  }

  panel(): TemplateResult {
    const { session, index } = this;
    const {
      say,
      view: { verdict },
    } = session;
    const isLast = index === LESSONS.length - 1;
    const next = (): void => openLessons(session, index + 1);
    const skip = (): void => {
      // A game that is under way is worth more than a new one.
      const { moments, winner } = session.game.view();
      if (moments > 0 && !winner) session.open(undefined);
      else playFirstGame(session);
    };
    return html`<div class="buttons">
      ${verdict === 'missed' ? secondTry(session) : nothing}
      ${verdict === 'solved' ? button('next', say(isLast ? 'lesson-play' : 'lesson-next'), next, true) : nothing}
      ${verdict === 'open' && !isLast ? button('next', say('lesson-next'), next) : nothing}
      ${verdict === 'open' || (verdict === 'solved' && !isLast) ? button('skip', say('lesson-skip'), skip) : nothing}
    </div>`;
  }

  close(): void {
    this.table.free();
  }
}

function playFirstGame(session: Session): void {
  session.startGame(session.opening(), { opponent: '1', side: 'a' });
}

/** Opens a lesson; past the last one, a game against level 1. Needs the `learn` messages. */
export function openLessons(session: Session, index = 0): void {
  const lesson = LESSONS[index];
  if (lesson) session.open(new LessonActivity(session, lesson, index));
  else playFirstGame(session);
}
