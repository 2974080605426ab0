// The WordPress plugin: its PHP, the finished site, and what the PHP must know of the source.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { OBSERVED } from '../../www/element/attributes.ts';
import { type Language, languages } from '../../www/locales/languages.ts';
import { SYNTAX } from '../../www/site/shortcode.ts';
import { loadMessages, siteMessages } from '../pages/messages.ts';
import { root, www } from '../paths.ts';
import { digest, writeInto } from './assets.ts';
import { filesIn } from './offline.ts';
import { zipFolder } from './zip.ts';

const source = join(www, 'wordpress');

function wordsIn(language: Language): Record<string, string> {
  const site = siteMessages(language);
  return {
    notLoaded: site('not-loaded'),
    openAlone: site('open-alone'),
    readRules: site('read-rules'),
    foreignRecord: loadMessages(join(source, 'locales'), language)('foreign-record'),
  };
}

const builtValues = (site: string) => ({
  build: digest(readFileSync(join(site, 'daldosa.js'))),
  // The relay is the host's to name, never an author's.
  attributes: OBSERVED.filter((name) => name !== 'relay'),
  syntax: SYNTAX,
  words: Object.fromEntries(languages.map((language) => [language, wordsIn(language)])),
});

function pluginFile(path: string): string {
  const { version } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8')) as {
    version: string;
  };
  return readFileSync(join(source, 'plugin', path), 'utf8').replace('{{version}}', version);
}

/** Adds the zip to a finished site. It comes after the service worker, which must not list it. */
export function writeWordPressPlugin(site: string): void {
  const files: Record<string, Buffer> = {
    'built.json': Buffer.from(JSON.stringify(builtValues(site))),
  };
  for (const path of filesIn(join(source, 'plugin'))) files[path] = Buffer.from(pluginFile(path));
  for (const path of filesIn(site)) files[`site/${path}`] = readFileSync(join(site, path));
  writeInto(site, 'daldosa-wordpress.zip', zipFolder('daldosa', files));
}
