import type { Context } from '../ui/context.ts';
import { holeOf } from '../ui/page.ts';

/** Where the focus goes when what had it is gone, best first. */
const HEIRS = ['.panel .primary', '[data-hole][tabindex="0"]', '.panel button'];

/** Keeps the focus in the element as its controls come and go, and never takes it from the page. */
export class Focus {
  /** The hole that is the board's one tab stop. */
  tabStop: string | undefined;
  private shownPage: string | undefined;

  constructor(private readonly context: Context) {}

  readonly follow = (event: FocusEvent): void => {
    this.tabStop = holeOf(event.target);
    // A press of the pointer is about to be followed by a click, which renders anyway.
    if ((event.target as Element).matches(':focus-visible')) this.context.send('refresh');
  };

  /** Runs a render, and then puts the focus where that calls for. */
  keepThrough(render: () => void): void {
    const [page, hadPage] = [this.context.screen.page?.kind, this.shownPage];
    const [hadFocus, hadResult] = [this.isWithin(), this.find('.finish')];
    this.shownPage = page;
    render();
    const lost = hadFocus && !this.isWithin();

    if (page) {
      if (page !== hadPage) this.find('dialog .page')?.scrollTo(0, 0);
      if (page !== hadPage || lost) this.toFirst('dialog h2');
    } else if (hadFocus && !hadResult && this.find('.finish')) {
      this.toFirst('.finish h2');
    } else if (lost) {
      this.toFirst(...(hadPage ? ['[data-action="menu"]'] : []), '.finish h2', ...HEIRS);
    }
  }

  private toFirst(...selectors: string[]): void {
    const found = selectors.map((selector) => this.find(selector));
    found.find(Boolean)?.focus({ preventScroll: true });
  }

  private isWithin(): boolean {
    return Boolean((this.context.frame.getRootNode() as ShadowRoot).activeElement);
  }

  private find(selector: string): HTMLElement | null {
    return this.context.frame.querySelector(selector);
  }
}
