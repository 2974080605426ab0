// All that the editor has chosen and written, and its form in the fragment of an address.

import { KINDS, type Kind, type Values } from './kinds.ts';

export const METHODS = ['script', 'iframe', 'shortcode'] as const;

export type Method = (typeof METHODS)[number];

export interface Work {
  kind: Kind;
  method: Method;
  /** As she typed it. Empty means the folder that this page is in. */
  folder: string;
  /** Whether a downloaded picture has the sea. */
  hasSea: boolean;
  /** A kind that she has not touched has none. */
  forms: Partial<Record<Kind, Values>>;
}

export const NEW_WORK: Work = {
  kind: 'game',
  method: 'script',
  folder: '',
  hasSea: true,
  forms: {},
};

/** Such as `#kind=figure&method=iframe&figure.marks=m3&game.opponent=4`. */
export function toFragment({ kind, method, folder, hasSea, forms }: Work): string {
  const query = new URLSearchParams({ kind, method, ...(folder && { folder }) });
  if (!hasSea) query.set('sea', 'no');
  for (const [owner, values] of Object.entries(forms)) {
    for (const [name, value] of Object.entries(values)) query.set(`${owner}.${name}`, value);
  }
  return `#${query.toString()}`;
}

/** Nothing for a fragment that leads to a place in the page. */
export function fromFragment(fragment: string): Work | undefined {
  const query = new URLSearchParams(fragment.slice(1));
  if (!query.has('kind')) return fragment ? undefined : NEW_WORK;
  const forms: Work['forms'] = {};
  for (const kind of KINDS) {
    const own = [...query].filter(([key]) => key.startsWith(`${kind}.`));
    const pairs = own.map(([key, value]) => [key.slice(kind.length + 1), value] as const);
    if (pairs.length > 0) forms[kind] = Object.fromEntries(pairs);
  }
  return {
    kind: KINDS.find((kind) => kind === query.get('kind')) ?? NEW_WORK.kind,
    method: METHODS.find((method) => method === query.get('method')) ?? NEW_WORK.method,
    folder: query.get('folder') ?? '',
    hasSea: query.get('sea') !== 'no',
    forms,
  };
}
