import { build, type BuildOptions } from 'esbuild';
import { root } from '../paths.ts';
import { esbuildTargets } from './targets.ts';

export const commonOptions = {
  absWorkingDir: root,
  bundle: true,
  write: false,
  target: esbuildTargets,
  minify: true,
  charset: 'utf8',
  // The notices are in licences.txt.
  legalComments: 'none',
  logLevel: 'warning',
} satisfies BuildOptions;

/** Bundles a page's style sheet or classic script. */
export async function bundlePageFile(source: string, define = {}): Promise<string> {
  const { outputFiles } = await build({
    ...commonOptions,
    entryPoints: [source],
    format: 'iife',
    define,
  });
  return outputFiles.map(({ text }) => text).join('');
}
