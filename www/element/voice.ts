import type { Summary } from '#bindings/board.js';
import type { Bar, Context } from '../ui/context.ts';
import { summaryText } from './summary.ts';

/** How many announcements the log holds. A screen reader reads each as it is added. */
const LOG_LENGTH = 8;

/** What a screen reader is told: one summary for each wait, which ends with what to do now. */
export class Voice {
  readonly log = document.createElement('div');
  private said: string | undefined;
  private wasDelayed = false;

  constructor(private readonly context: Context) {
    this.log.className = 'spoken';
    this.log.setAttribute('role', 'log');
    this.log.setAttribute('aria-live', 'polite');
  }

  /** In the player's own game the status line is silent, and its words are said here when they last. */
  follow(bar: Bar | undefined, summary: Summary | undefined, isDelayed: boolean): void {
    const { arriving, board, mode, waiting } = this.context.screen;
    // A kiosk's next visitor must not find the last one's moves.
    if (mode.kind === 'welcome') this.log.replaceChildren();
    if (isDelayed && !this.wasDelayed && mode.kind === 'play')
      this.say(this.context.say('loading'));
    this.wasDelayed = isDelayed;
    if (waiting || arriving !== undefined) return;
    const note = this.context.wording.refusal() ?? bar?.note ?? '';
    const line = mode.kind === 'play' && bar ? `${bar.lead} ${bar.text} ${note}`.trim() : '';
    const status = `${line} ${bar?.spoken ?? ''}`.trim();
    // The status names these dice, or the winner, itself.
    const repeats = line && (board.prompt === 'choosePeg' ? 'threw' : 'won');
    if (summary?.news.at(-1)?.kind === repeats) summary.news.pop();
    const isCaption = mode.kind === 'replay' && !mode.view.line?.comment;
    const news = summary && !isCaption ? summaryText(this.context, summary) : '';
    if (news || (status !== (this.said ?? status) && status)) this.say(`${news} ${status}`);
    this.said = status;
  }

  readonly readPosition = (): void => {
    const { wording } = this.context;
    this.say(`${wording.position()} ${wording.status().lead}`);
  };

  private say(text: string): void {
    this.log.append(Object.assign(document.createElement('p'), { textContent: text.trim() }));
    if (this.log.children.length > LOG_LENGTH) this.log.firstChild?.remove();
  }
}
