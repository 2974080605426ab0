import { noChange } from 'lit/html.js';
import { Directive, directive, type ElementPart } from 'lit/directive.js';

type Box = readonly [x: number, y: number, width: number, height: number];

class Place extends Directive {
  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- declares the directive's argument
  render(_box: Box): typeof noChange {
    return noChange;
  }

  override update({ element }: ElementPart, [box]: [Box]): typeof noChange {
    const { style } = element as HTMLElement;
    (['left', 'top', 'width', 'height'] as const).forEach(
      (edge, index) => (style[edge] = `${String(box[index])}px`),
    );
    return noChange;
  }
}

/** Lays an element over a box of the canvas. A `style` attribute would break a strict content security policy. */
export const place = directive(Place);
