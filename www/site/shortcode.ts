// The [daldosa …] shortcode of the WordPress plugin, as the editors' page writes and reads it.

const QUOTE = `["'“”„‘’«»″′]`;
const NAME = '[a-z][a-z0-9_-]*';

/** Patterns that read alike in JavaScript and PHP. The plugin gets them when it is built. */
export const SYNTAX = {
  /** WordPress puts a link round a pasted address, and breaks between typed lines. */
  link: String.raw`</?a(?:\s[^>]*)?>`,
  lineBreak: String.raw`<br\s*/?>|</?p>`,
  spaces: String.raw`[\s\p{Zs}]+`,
  /** A name, and its value in straight quotes, in whatever quotes a keyboard gave, or in none. */
  attribute: String.raw`(${NAME}) *= *(?:"([^"“”]*)(?<!=)"(?= |$)|${QUOTE} *(.*?) *${QUOTE}(?= *${NAME} *=| *$)|([^ ]*))`,
  /** One character as UTF-8. Any other percent sign was typed, and means itself. */
  escape:
    '%[0-7][0-9a-f]|%[cd][0-9a-f]%[89ab][0-9a-f]|%e[0-9a-f](?:%[89ab][0-9a-f]){2}|%f[0-4](?:%[89ab][0-9a-f]){3}',
};

const pattern = (name: keyof typeof SYNTAX) => new RegExp(SYNTAX[name], 'giu');

/**
 * What WordPress would change: most punctuation means something to its Markdown, its HTML filter
 * or its shortcode parser, spaces are collapsed, and it corrects the spelling of its own name.
 * Entities would not do as escapes, since the editor decodes them.
 */
const FRAGILE =
  /[^\p{L}\p{M}\p{N}\p{Extended_Pictographic} .,:;!?()/#+'’«»–—-]|^ | $|(?<= ) |(?<=Word)p/gu;

const percentEncoded = (character: string): string =>
  Array.from(
    new TextEncoder().encode(character),
    (byte) => `%${byte.toString(16).toUpperCase().padStart(2, '0')}`,
  ).join('');

function encode(name: string, value: string): string {
  const encoded = value.replace(FRAGILE, percentEncoded);
  // Pasting makes an ellipsis of three dots. In a position it is read as dots again.
  return name === 'position' ? encoded : encoded.replaceAll('...', '.%2E.');
}

function decode(name: string, value: string): string {
  const dotted = name === 'position' ? value.replaceAll('…', '...') : value;
  return dotted.replace(pattern('escape'), (escape) => {
    try {
      return decodeURIComponent(escape);
    } catch {
      return escape;
    }
  });
}

const ENTITIES = new Map(Object.entries({ amp: '&', lt: '<', gt: '>', quot: '"', nbsp: ' ' }));

const withoutEntities = (text: string): string =>
  text.replace(/&(?:#(\d+|x[\da-f]+)|(\w+));/gi, (entity, number?: string, name?: string) => {
    if (name) return ENTITIES.get(name) ?? entity;
    const code = Number(`0${number}`);
    return code <= 0x10ffff ? String.fromCodePoint(code) : entity;
  });

/** `height` is in pixels. A figure has none: its height follows from its width. */
export function writeShortcode(
  attributes: Record<string, string>,
  height: number | undefined,
): string {
  const all = height === undefined ? attributes : { ...attributes, height: String(height) };
  const written = Object.entries(all).map(([name, value]) => ` ${name}="${encode(name, value)}"`);
  return `[daldosa${written.join('')}]`;
}

/** The first shortcode in a text, whether it was written here, typed or copied from a post's code. */
export function readShortcode(
  text: string,
): { attributes: Record<string, string>; height: number | undefined } | undefined {
  const inside = /\[daldosa(?![\w-])([^\]]*?)\/?\]/.exec(text)?.[1];
  if (inside === undefined) return undefined;
  const untagged = inside.replace(pattern('link'), '').replace(pattern('lineBreak'), ' ');
  const plain = withoutEntities(untagged).replace(pattern('spaces'), ' ');
  const pairs = Array.from(plain.matchAll(pattern('attribute')), (match) => {
    const [, typedName = '', straight, curly, bare] = match;
    const name = typedName.toLowerCase();
    return [name, decode(name, straight ?? curly ?? bare ?? '')] as const;
  });
  const { height = '', ...attributes } = Object.fromEntries(pairs);
  const pixels = Number.parseInt(height, 10);
  return { attributes, height: pixels > 0 ? pixels : undefined };
}
