import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { FluentBundle, FluentResource, type FluentVariable } from '@fluent/bundle';
import type { Language } from '../../www/locales/languages.ts';
import { www } from '../paths.ts';

export type Messages = (id: string, values?: Record<string, FluentVariable>) => string;

/** The messages of `folder/name.ftl`. A missing one stops the build. */
export function loadMessages(
  folder: string,
  language: Language,
  name: string = language,
): Messages {
  const file = join(folder, `${name}.ftl`);
  const bundle = new FluentBundle(language, { useIsolating: false });
  bundle.addResource(new FluentResource(readFileSync(file, 'utf8')));
  return (id, values) => {
    const pattern = bundle.getMessage(id)?.value;
    if (!pattern) throw new Error(`${file} has no message "${id}"`);
    return bundle.formatPattern(pattern, values);
  };
}

export const siteMessages = (language: Language): Messages =>
  loadMessages(join(www, 'site', 'locales'), language);

/** One of the element's own catalogues, for a page that must use the same words. */
export const gameMessages = (language: Language, catalogue: string): Messages =>
  loadMessages(join(www, 'locales', language), language, catalogue);
