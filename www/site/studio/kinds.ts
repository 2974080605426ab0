// What an editor can make, and what the form holds of each.

/** A form's contents: attributes by their names, and the `height` and the `fallback` text. */
export type Values = Record<string, string>;

interface Description {
  mode?: string;
  /** A new form's contents, besides the language. */
  defaults: Values;
  /** The fields in plain sight. */
  fields: string[];
  /** The fields under "More settings". */
  more: string[];
  /** What is made by other means than a field. */
  made?: string[];
}

const DESCRIPTIONS = {
  game: {
    // Most readers of an article have never seen the game.
    defaults: { opponent: '2', auto: 'guided', height: '560' },
    fields: ['lang', 'opponent', 'rules', 'ending', 'theme', 'height'],
    more: ['speed', 'auto', 'save', 'position', 'fallback'],
  },
  lessons: {
    mode: 'learn',
    defaults: { height: '560' },
    fields: ['lang', 'theme', 'speed', 'height'],
    more: ['fallback'],
  },
  figure: {
    mode: 'diagram',
    defaults: {},
    fields: ['route', 'lang'],
    more: ['theme', 'height', 'fallback'],
    made: ['position', 'marks', 'arrows', 'loop', 'crop', 'labels', 'alt'],
  },
  exercise: {
    mode: 'exercise',
    defaults: { height: '560' },
    fields: ['question', 'explanation', 'lang', 'height'],
    more: ['theme', 'speed', 'fallback'],
    made: ['position', 'answer'],
  },
  annotated: {
    mode: 'replay',
    defaults: { height: '560' },
    fields: ['lang', 'height'],
    more: ['theme', 'speed', 'src', 'fallback'],
    made: ['game', 'throws'],
  },
  analysis: {
    mode: 'analyse',
    defaults: { height: '640' },
    fields: ['lang', 'theme', 'height'],
    more: ['position', 'fallback'],
  },
  kiosk: {
    defaults: { kiosk: '90', opponent: '2', auto: 'guided', height: '640' },
    fields: ['kiosk', 'lang', 'opponent', 'rules', 'ending'],
    more: ['theme', 'speed', 'auto', 'height', 'fallback'],
  },
} satisfies Record<string, Description>;

export type Kind = keyof typeof DESCRIPTIONS;

export const KINDS = Object.keys(DESCRIPTIONS) as Kind[];

export const describe = (kind: Kind): Description => DESCRIPTIONS[kind];

/** The kind that these attributes make, and the attributes that the kind does not imply. */
export function classify(attributes: Values): { kind: Kind; values: Values } {
  const { mode = '', ...rest } = attributes;
  const named = mode.trim().toLowerCase();
  const byMode = KINDS.find((kind) => describe(kind).mode === named) ?? 'game';
  const kind = 'kiosk' in attributes ? 'kiosk' : byMode;
  const isImplied = (named || 'play') === (describe(kind).mode ?? 'play');
  return { kind, values: isImplied ? rest : attributes };
}

/** A pasted snippet may bring values that the kind's form has no place for. */
export function hasPlaceFor(kind: Kind, name: string): boolean {
  const { fields, more, made = [] } = describe(kind);
  return [...fields, ...more, ...made].includes(name);
}
