import type { Session } from './session.ts';

/** How far the mouse must travel, in pixels, before a press is a drag. */
const DRAG_THRESHOLD = 6;

export function holeOf({ target }: Event): string | undefined {
  return target instanceof HTMLElement ? target.dataset['hole'] : undefined;
}

/**
 * Taps and mouse drags on the board. Places come from the browser's own hit test and from offsets
 * within the canvas, so scrolling, zoom and transforms cannot put them wrong.
 */
export class Pointer {
  private press: { hole: string; x: number; y: number; dragging: boolean } | undefined;
  private justDropped = false;

  constructor(private readonly session: Session) {}

  readonly click = (event: MouseEvent): void => {
    const hole = this.aim(event);
    if (this.justDropped && event.detail > 0) this.justDropped = false;
    else if (hole) this.tap(hole);
  };

  readonly down = (event: PointerEvent): void => {
    const hole = this.aim(event);
    const movable = this.session.view.holes.some(
      ({ name, reaches }) => name === hole && reaches.length > 0,
    );
    const grabs = hole && movable && event.pointerType === 'mouse' && event.button === 0;
    this.press = grabs ? { hole, x: event.clientX, y: event.clientY, dragging: false } : undefined;
    this.justDropped = false;
  };

  readonly move = (event: PointerEvent): void => {
    const {
      press,
      session: { board },
    } = this;
    if (!press || event.buttons !== 1) return;
    if (press.dragging) {
      board.drag(press.hole, event);
    } else if (Math.hypot(event.clientX - press.x, event.clientY - press.y) > DRAG_THRESHOLD) {
      press.dragging = true;
      board.canvas.setPointerCapture(event.pointerId);
      this.tap(press.hole);
    }
  };

  readonly up = (event: PointerEvent): void => {
    const {
      press,
      session: { board, view },
    } = this;
    this.press = undefined;
    if (!press?.dragging) return;
    const hole = event.type === 'pointerup' ? board.holeAt(event) : undefined;
    // An automatic move may have taken the peg out of the hand.
    const stillHeld = view.holes.some(({ name, selected }) => name === press.hole && selected);
    if (hole && hole !== press.hole && stillHeld) this.tap(hole);
    board.drag(undefined, event);
    this.justDropped = true;
  };

  /** The hole that a press is meant for, if it is on the board at all. */
  private aim(event: MouseEvent): string | undefined {
    const { board } = this.session;
    const hole = event.target === board.canvas ? board.holeAt(event) : holeOf(event);
    return hole && (board.headAt(event) ?? hole);
  }

  private tap(hole: string): void {
    const { session } = this;
    if (session.view.holes.some(({ reaches }) => reaches.length > 0)) {
      session.act((table) => table.tap(hole));
    } else {
      // With nothing to move, a tap should not cut short what is being shown.
      session.table.tap(hole);
      session.update();
    }
  }
}
