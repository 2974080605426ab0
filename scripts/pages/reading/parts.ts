// What the rules and history pages are both made of.

import { html, type Html } from '../html.ts';
import type { Messages } from '../messages.ts';
import type { FigureName } from './figures.ts';

export interface Image {
  address: string;
  width: number;
  height: number;
}

/** One language's messages, and where the figures are. */
export interface Material {
  t: Messages;
  image: (name: FigureName) => Image;
}

/** A message, with what stands between stars in italics. */
export function prose(message: string): Html {
  return html`${message.split('*').map((text, at) => (at % 2 ? html`<i>${text}</i>` : text))}`;
}

export function figure({ t, image }: Material, name: FigureName): Html {
  const { address, width, height } = image(name);
  const alt = t(`figure-${name}-alt`);
  return html`<figure>
    <img src="${address}" width="${width}" height="${height}" alt="${alt}" />
    <figcaption>${t(`figure-${name}-caption`)}</figcaption>
  </figure>`;
}

export function section(t: Messages, name: string, content: Html[]): Html {
  return html`<section id="${name}">
    <h2>${t(`${name}-heading`)}</h2>
    ${content}
  </section>`;
}
