import { appendFileSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { www } from '../paths.ts';
import { digest, writeInto } from './assets.ts';
import { bundlePageFile } from './bundle.ts';

/** The files under a folder, by their paths from it. */
export function filesIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => statSync(join(folder, path)).isFile())
    .map((path) => path.replaceAll('\\', '/'))
    .sort();
}

/**
 * Writes the service worker for a finished site. `script` is daldosa.js as the site's own pages
 * name it; under its bare name, which embeds use, it is left to the network.
 */
export async function writeServiceWorker(folder: string, script: string): Promise<void> {
  const source = join(www, 'site', 'scripts', 'service-worker.ts');
  const all = filesIn(folder);
  const version = digest(
    readFileSync(source),
    ...all.map((path) => readFileSync(join(folder, path))),
  );

  // A file whose name doesn't tell its build says so inside, for the worker to check.
  const pages = all.filter((path) => path.endsWith('.html'));
  for (const path of pages) {
    const html = readFileSync(join(folder, path), 'utf8');
    writeInto(folder, path, html.replace('<html ', `<html data-build="${version}" `));
  }
  appendFileSync(join(folder, 'daldosa.js'), `"build ${version}";\n`);
  // The host edits relay.txt without a build, so the worker asks for it every time.
  const texts = all.filter((path) => path.endsWith('.txt') && path !== 'relay.txt');

  const files = [...pages, script, ...texts, ...all.filter((path) => path.startsWith('assets/'))];
  const worker = await bundlePageFile(source, { BUILD: JSON.stringify({ version, files }) });
  writeInto(folder, 'service-worker.js', worker);
}
