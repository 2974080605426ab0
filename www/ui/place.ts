import { noChange } from 'lit/html.js';
import { Directive, directive, type ElementPart } from 'lit/directive.js';

export type Box = readonly [x: number, y: number, width: number, height: number];

class Place extends Directive {
  private css = '';

  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- declares the directive's argument
  render(_box: Box): typeof noChange {
    return noChange;
  }

  override update({ element }: ElementPart, [box]: [Box]): typeof noChange {
    const [left, top, width, height] = box;
    const css = `left:${left}px;top:${top}px;width:${width}px;height:${height}px`;
    if (css !== this.css) (element as HTMLElement).style.cssText = this.css = css;
    return noChange;
  }
}

/** Lays an element over a box of the canvas. A `style` attribute would break a strict content security policy. */
export const place = directive(Place);
