import { createHash } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, parse } from 'node:path';
import { bundlePageFile } from './bundle.ts';
import { lowerStyles } from './targets.ts';

type Contents = string | Uint8Array;

export function digest(...parts: Contents[]): string {
  const hash = createHash('sha256');
  for (const part of parts) hash.update(part);
  return hash.digest('hex').slice(0, 8).toUpperCase();
}

export function writeInto(folder: string, path: string, contents: Contents): void {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), contents);
}

/** Puts files under assets/, named by their contents, and gives each one's path in the site. */
export class Assets {
  constructor(private readonly folder: string) {}

  add(fileName: string, contents: Contents): string {
    const { name, ext } = parse(fileName);
    const path = `assets/${name}-${digest(contents)}${ext}`;
    writeInto(this.folder, path, contents);
    return path;
  }

  async style(source: string): Promise<string> {
    return this.add(source, lowerStyles(await bundlePageFile(source), source));
  }

  async script(source: string): Promise<string> {
    return this.add(`${parse(source).name}.js`, await bundlePageFile(source));
  }
}
