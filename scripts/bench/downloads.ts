// What files of dist/ weigh, gzipped.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { dist } from '../paths.ts';
import { report } from './report.ts';

const kilobytes = (path: string) => gzipSync(readFileSync(join(dist, path))).length / 1000;
export const total = (paths: string[]) => paths.reduce((sum, path) => sum + kilobytes(path), 0);

export function reportDownload(name: string, paths: string[], limit: number): void {
  if (!report(`${name}, gzipped`, total(paths), limit, 'KB')) process.exitCode = 1;
  for (const path of paths) {
    console.log(`  ${path.padEnd(50)}${kilobytes(path).toFixed(1).padStart(7)} KB`);
  }
}
