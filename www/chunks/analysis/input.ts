// Drags, keys and pasting on a set-up board. Taps and moves by the rules are the element's own.

import { listenForCallOff } from '../../ui/call-off.ts';
import type { Context } from '../../ui/context.ts';
import { holeOf, holeUnder, isA, pointOf } from '../../ui/page.ts';
import { edit, viewOf } from './edit.ts';

const listening = new WeakSet<Context>();

export function listen(context: Context): void {
  if (listening.has(context)) return;
  listening.add(context);
  listenToDrags(context);
  context.frame.addEventListener('keydown', (event) => {
    const [view, hole] = [viewOf(context), holeOf(event.target)];
    if (!view || isA(event.target, 'input')) return;
    const isUndo = (event.ctrlKey || event.metaKey) && !event.shiftKey && event.key === 'z';
    if (isUndo) context.send({ board: 'undo' });
    else if (hole && /^(Delete|Backspace)$/.test(event.key)) edit(context, { erase: hole });
    else return;
    event.preventDefault();
    event.stopPropagation();
  });
  // A tap with the label tool leads on to that hole's field.
  context.frame.addEventListener('click', ({ target }) => {
    if (viewOf(context)?.tool !== 'label') return;
    context.frame.querySelector<HTMLElement>(`[data-label="${holeOf(target) ?? ''}"]`)?.focus();
  });
  context.frame.addEventListener('paste', (event) => {
    const text = event.clipboardData?.getData('text');
    if (!text || !viewOf(context) || context.screen.kiosk || isA(event.target, '[data-label]'))
      return;
    event.preventDefault();
    edit(context, { paste: text });
  });
}

function listenToDrags(context: Context): void {
  const { canvas, frame } = context;
  let drag: { from: string; over: string | undefined; hasLeft: boolean } | undefined;

  /** Holds the dragged peg at the pointer, or lets go of it. */
  const hold = (hole: string | undefined, point: [number, number]): void => {
    canvas.session.drag(hole, ...point);
    canvas.follow();
  };

  frame.addEventListener('pointerdown', (event) => {
    const [tool = 'play', from] = [viewOf(context)?.tool, holeOf(event.target)];
    const starts = from && tool !== 'play' && event.isPrimary && event.button === 0;
    drag = starts ? { from, over: from, hasLeft: false } : undefined;
  });
  frame.addEventListener('pointermove', (event) => {
    if (!drag || event.buttons !== 1) return;
    const over = holeUnder(frame, event);
    if (over === drag.from && !drag.hasLeft) return;
    // With the pointer captured, the release is no click on a hole.
    if (!drag.hasLeft) canvas.element.setPointerCapture(event.pointerId);
    if (over && over !== drag.over) edit(context, { aim: [drag.from, over] });
    drag = { ...drag, over, hasLeft: true };
    const { from } = drag;
    const hasPeg = context.screen.board.holes.some(({ name, side }) => name === from && side);
    const tool = viewOf(context)?.tool;
    if (hasPeg && event.target === canvas.element && (tool === 'a' || tool === 'b'))
      hold(from, pointOf(event));
  });

  /** Drops what is dragged or puts it back, and says whether there was a drag. */
  const end = (isDropped: boolean): boolean => {
    const { from = '', over, hasLeft } = drag ?? {};
    drag = undefined;
    if (!hasLeft) return false;
    hold(undefined, [0, 0]);
    const to = isDropped ? over : from;
    if (to) edit(context, { drop: [from, to] });
    else edit(context, { dropOff: from });
    return true;
  };
  frame.addEventListener('pointerup', () => end(true));
  frame.addEventListener('pointercancel', () => end(false));
  listenForCallOff(frame, () => end(false));
}
