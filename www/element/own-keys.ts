import { isA, windowOf } from '../ui/page.ts';

/** Whether the control that has the focus uses a key, and whether that is for typing. */
function useOf(event: KeyboardEvent, target: EventTarget | undefined): 'typing' | boolean {
  const { altKey, ctrlKey, key, metaKey } = event;
  // AltGr reads as Ctrl and Alt.
  const isPagesChord = (ctrlKey || metaKey) && !altKey && /^[^acvxyz]$/i.test(key);
  if (isPagesChord || /^(Tab|Escape|F\d+)$/.test(key)) return false;
  const takesText = isA(target, 'textarea,select,input:not([type])');
  if (takesText) return key === 'Enter' || 'typing';
  if (/^(Arrow|Home|End|Page)/.test(key)) return isA(target, 'input');
  return (key === ' ' || key === 'Enter') && isA(target, 'a,button,input,summary');
}

/**
 * A page sees every key as pressed on the element, and cannot tell that it is typed in a field. So a
 * key that a control uses is kept from the page's shortcuts, and typing also from those that capture.
 */
export function keepOwnKeys(frame: HTMLElement, signal: AbortSignal): void {
  for (const type of ['keydown', 'keypress', 'keyup'] as const) {
    const keep = (event: KeyboardEvent): void => {
      const path = event.composedPath();
      const use = path.includes(frame) && useOf(event, path[0]);
      if (event.currentTarget === frame ? use : use === 'typing') event.stopPropagation();
    };
    frame.addEventListener(type, keep, { signal });
    windowOf(frame).addEventListener(type, keep, { signal, capture: true });
  }
}
