import { failure } from './faults.ts';

/** The attributes with a fixed set of values, default first. */
export const CHOICES = {
  mode: ['play', 'learn', 'diagram', 'replay'],
  opponent: ['1', '2', '3', '4', '5', 'human'],
  rules: ['daldosa', 'daldos'],
  ending: ['all', 'short'],
  theme: ['auto', 'light', 'dark'],
  speed: ['normal', 'slow', 'fast', 'instant'],
  auto: ['on', 'off'],
} as const;

const TEXTS = ['position', 'src', 'seed', 'save', 'marks', 'arrows', 'route', 'alt'] as const;

export const OBSERVED = [...Object.keys(CHOICES), ...TEXTS, 'lang'];

/** Changing one of these starts afresh; the others keep the game. */
export const RESTARTING = ['mode', 'rules', 'ending', 'position', 'src', 'seed'] as const;

export type Choice<Name extends keyof typeof CHOICES> = (typeof CHOICES)[Name][number];

/** An absent text attribute reads as empty. */
export type Attributes = { [Name in keyof typeof CHOICES]: Choice<Name> } & Record<
  (typeof TEXTS)[number],
  string
>;

/** Throws for a value that its attribute cannot have. */
export function readAttributes(element: Element): Attributes {
  const read = (name: string): string => element.getAttribute(name)?.trim() ?? '';
  const attributes: Record<string, string> = {};
  for (const name of TEXTS) attributes[name] = read(name);
  for (const [name, values] of Object.entries<readonly string[]>(CHOICES)) {
    const value = read(name).toLowerCase() || (values[0] ?? '');
    if (!values.includes(value)) throw badValue(element, name, values.join(', '));
    attributes[name] = value;
  }
  if (!/^(-?\d+)?$/.test(read('seed'))) throw badValue(element, 'seed', '0, 1, 2, …');
  return attributes as Attributes;
}

function badValue(element: Element, name: string, allowed: string): Error {
  const subject = `${name}="${element.getAttribute(name)?.slice(0, 40) ?? ''}"`;
  return failure(`${subject} is not one of ${allowed}`, {
    key: 'fault-attribute',
    subject,
    allowed,
  });
}

export function seedOf({ seed }: Attributes): bigint | undefined {
  return seed ? BigInt.asUintN(64, BigInt(seed)) : undefined;
}
