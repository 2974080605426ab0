// The oldest browsers that we support, from the browserslist in package.json, as each tool names them.

import { relative } from 'node:path';
import browserslist from 'browserslist';
import { browserslistToTargets, Features, transform } from 'lightningcss';
import { root, www } from '../paths.ts';

const NAMES = {
  chrome: { mdn: 'chrome', esbuild: 'chrome' },
  firefox: { mdn: 'firefox', esbuild: 'firefox' },
  safari: { mdn: 'safari', esbuild: 'safari' },
  ios_saf: { mdn: 'safari_ios', esbuild: 'ios' },
  // esbuild knows Samsung Internet only as the Chromium inside it.
  samsung: { mdn: 'samsunginternet_android', esbuild: 'chrome' },
} as const;
const CHROMIUM_IN_SAMSUNG: Record<string, string> = { 20: '106' };

const listed = browserslist(undefined, { path: root });

export const floor = listed.map((entry) => {
  const [name = '', version = ''] = entry.split(/[ -]/);
  const engineVersion = name === 'samsung' ? CHROMIUM_IN_SAMSUNG[version] : version;
  if (!(name in NAMES) || !engineVersion) throw new Error(`Add ${entry} to ${import.meta.url}`);
  const { mdn, esbuild } = NAMES[name as keyof typeof NAMES];
  return { name, version, mdn, esbuild: esbuild + engineVersion };
});

/** Of two versions of an engine, esbuild goes by the older. */
export const esbuildTargets = floor.map(({ esbuild }) => esbuild);

const targets = browserslistToTargets(listed);

/** Minifies the style sheet from `path`, and rewrites what it can for the floor. */
export function lowerStyles(css: string, path: string): string {
  // A lowered `light-dark()` relies on the page's root having been lowered too, and only ours are.
  const isForOurPages = /^(site|reading)\b/.test(relative(www, path));
  const exclude = isForOurPages ? 0 : Features.LightDark;
  const options = { filename: path, targets, exclude, minify: true };
  return transform({ ...options, code: Buffer.from(css) }).code.toString();
}
