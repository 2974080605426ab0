import { listenForCallOff } from '../ui/call-off.ts';
import type { Context } from '../ui/context.ts';
import { holeOf, holeUnder, isA, pointOf } from '../ui/page.ts';
import type { Canvas } from './canvas.ts';

/** How far the mouse must travel, in pixels, before a press is a drag. */
const DRAG_THRESHOLD = 6;

const isControl = (target: EventTarget): boolean => isA(target, 'button, .panel, .finish');

/**
 * Taps and mouse drags on the board. Places come from the browser's own hit test and from offsets
 * within the canvas, so scrolling, zoom and transforms cannot put them wrong.
 */
export class Pointer {
  private press: { hole: string; x: number; y: number; dragging: boolean } | undefined;
  private justDropped = false;
  private pressedOn: EventTarget | null = null;

  constructor(
    private readonly context: Context,
    private readonly canvas: Canvas,
  ) {
    listenForCallOff(context.frame, () => this.callOff());
  }

  readonly click = (event: MouseEvent): void => {
    const hole = this.aim(event);
    if (this.justDropped && event.detail > 0) this.justDropped = false;
    else if (hole) this.context.send({ board: { tap: hole } });
    else if (!event.composedPath().some(isControl)) this.context.send({ board: 'nudge' });
  };

  /** Puts back a peg that is being dragged, and says whether there was one. */
  private callOff(): boolean {
    if (!this.press?.dragging) return false;
    this.press = undefined;
    this.justDropped = true;
    this.drag(undefined, [0, 0]);
    if (this.context.screen.uppermost === 'peg') this.context.send('escape');
    return true;
  }

  readonly down = (event: PointerEvent): void => {
    const hole = event.pointerType === 'mouse' && event.button === 0 ? this.aim(event) : undefined;
    const grabs = hole && this.holeNamed(hole)?.reaches.length;
    this.press = grabs ? { hole, x: event.clientX, y: event.clientY, dragging: false } : undefined;
    this.justDropped = false;
    this.pressedOn = event.target;
  };

  readonly move = (event: PointerEvent): void => {
    const { press } = this;
    if (!press || event.buttons !== 1) return;
    if (press.dragging) {
      this.drag(press.hole, pointOf(event));
    } else if (Math.hypot(event.clientX - press.x, event.clientY - press.y) > DRAG_THRESHOLD) {
      press.dragging = true;
      this.canvas.element.setPointerCapture(event.pointerId);
      this.context.send({ board: { tap: press.hole } });
    }
  };

  readonly up = (event: PointerEvent): void => {
    const { canvas, press } = this;
    this.press = undefined;
    // A part's own drag also ends on the canvas, and must not count as a tap there.
    this.justDropped ||= event.target === canvas.element && this.pressedOn !== canvas.element;
    if (!press?.dragging) return;
    const [isDropped, point] = [event.type === 'pointerup', pointOf(event)];
    const hole = isDropped && (holeUnder(canvas.element, event) ?? canvas.session.holeAt(...point));
    // An automatic move may have taken the peg out of the hand.
    if (hole && hole !== press.hole && this.holeNamed(press.hole)?.selected)
      this.context.send({ board: { tap: hole } });
    this.drag(undefined, point);
    this.justDropped = true;
  };

  /** The hole that a press is meant for. A real pointer may be on the head of a tall peg. */
  private aim(event: MouseEvent): string | undefined {
    const { element, session } = this.canvas;
    const [{ detail, isTrusted, target, type }, [x, y]] = [event, pointOf(event)];
    const hole = target === element ? session.holeAt(x, y) : holeOf(target);
    if (!hole || !isTrusted || (type === 'click' && detail === 0)) return hole;
    const { offsetLeft, offsetTop } = target as HTMLElement;
    return session.headAt(offsetLeft + x, offsetTop + y) ?? hole;
  }

  /** Holds the peg from a hole at the pointer, or lets go of it. */
  private drag(hole: string | undefined, point: [number, number]): void {
    this.canvas.session.drag(hole, ...point);
    this.canvas.follow();
  }

  private holeNamed(hole: string | undefined) {
    return this.context.screen.board.holes.find(({ name }) => name === hole);
  }
}
