import type { Dialog } from './activity.ts';
import { holeOf } from './pointer.ts';
import type { Session } from './session.ts';

/** Where the focus goes when what had it is gone, best first. */
const HEIRS = ['.panel .primary', '[tabindex="0"]', '.panel button'];

/** Keeps the focus in the element as its controls come and go, and never takes it from the page. */
export class Focus {
  /** The hole that is the board's one tab stop. */
  tabStop: string | undefined;
  private shownDialog: Dialog | undefined;

  constructor(private readonly session: Session) {}

  readonly follow = (event: FocusEvent): void => {
    this.tabStop = holeOf(event);
    // A press of the pointer is about to be followed by a click, which renders anyway.
    if ((event.target as Element).matches(':focus-visible')) this.session.render();
  };

  toHole(name = ''): void {
    this.find(`[data-hole="${name}"]`)?.focus();
  }

  /** Runs a render, and then puts the focus where that calls for. */
  keepThrough(render: () => void): void {
    const { dialog } = this.session;
    const [hadFocus, hadFinish, hadDialog] = [
      this.isWithin(),
      this.find('.finish'),
      this.shownDialog,
    ];
    this.shownDialog = dialog;
    render();
    const lost = hadFocus && !this.isWithin();

    if (dialog) {
      if (dialog !== hadDialog) this.find('dialog .page')?.scrollTo(0, 0);
      if (dialog !== hadDialog || lost) this.toFirst('dialog h2');
    } else if (hadFocus && !hadFinish && this.find('.finish')) {
      this.toFirst('.finish h2');
    } else if (lost) {
      this.toFirst(...(hadDialog ? ['[data-action="menu"]'] : []), ...HEIRS);
    }
  }

  private toFirst(...selectors: string[]): void {
    selectors
      .map((selector) => this.find(selector))
      .find(Boolean)
      ?.focus({ preventScroll: true });
  }

  private isWithin(): boolean {
    return Boolean(this.session.host.element.shadowRoot?.activeElement);
  }

  private find(selector: string): HTMLElement | null {
    return this.session.host.frame.querySelector(selector);
  }
}
