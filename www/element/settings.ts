import type { Side } from '#bindings/board.js';
import type { Language } from '../locales/languages.ts';
import type { Attributes, Choice } from './attributes.ts';

/** What the attributes set and the menu can change. */
export interface Settings {
  opponent: Choice<'opponent'>;
  side: Side;
  rules: Choice<'rules'>;
  ending: Choice<'ending'>;
  nameA: string;
  nameB: string;
  speed: Choice<'speed'>;
  autoThrow: boolean;
  autoMove: boolean;
  danger: boolean;
  sound: boolean;
  theme: Choice<'theme'>;
  /** The player's own choice; empty to follow the page. */
  lang: Language | '';
  /** The puzzle that the player has come to. */
  puzzle: number;
}

export function settingsFrom({
  opponent,
  rules,
  ending,
  speed,
  theme,
  auto,
}: Attributes): Settings {
  return {
    opponent,
    side: 'a',
    rules,
    ending,
    nameA: '',
    nameB: '',
    speed,
    autoThrow: auto === 'on',
    autoMove: auto === 'on',
    danger: false,
    sound: false,
    theme,
    lang: '',
    puzzle: 0,
  };
}

/** The settings that a change of attributes changes. */
export function settingsChanged(before: Attributes, after: Attributes): Partial<Settings> {
  const old = settingsFrom(before);
  const entries = Object.entries(settingsFrom(after));
  return Object.fromEntries(
    entries.filter(([name, value]) => value !== old[name as keyof Settings]),
  );
}

export function levelOf({ opponent }: Settings): number | undefined {
  return opponent === 'human' ? undefined : Number(opponent);
}

export function opponentOf(level: number | undefined): Settings['opponent'] {
  return String(level ?? 'human') as Settings['opponent'];
}
