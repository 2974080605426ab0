import { escape } from '../../www/site/escape.ts';

/** Markup that is safe to write out as it is. */
export interface Html {
  readonly markup: string;
}

type Content = Html | string | number | false | undefined | Content[];

export const raw = (markup: string): Html => ({ markup });

function render(content: Content): string {
  if (content === false || content === undefined) return '';
  if (Array.isArray(content)) return content.map(render).join('');
  return typeof content === 'object' ? content.markup : escape(String(content));
}

/** A template whose values are escaped, unless they are markup themselves. */
export function html(parts: TemplateStringsArray, ...values: Content[]): Html {
  return raw(parts.map((part, at) => part.replace(/\n\s+/g, '\n') + render(values[at])).join(''));
}

/** The same for SVG, under a name whose templates Prettier leaves as they are. */
export const svg = html;
