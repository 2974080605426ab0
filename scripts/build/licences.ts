// The licences of all that reaches the browser, gathered from the packages themselves.

import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Metafile } from 'esbuild';
import { root } from '../paths.ts';
import { wasmTarget } from '../setup/tools.ts';
import { moduleFeatures } from './modules.ts';

export interface Package {
  name: string;
  version: string;
  license: string;
  folder: string;
  /** Where it is published. */
  source: string;
}

const cargo = (...args: string[]) =>
  execFileSync('cargo', [...args, '--quiet', '--locked', '--features', moduleFeatures().join()], {
    cwd: root,
    encoding: 'utf8',
    maxBuffer: 1 << 26,
  });

/** The crates that are linked into the site's modules. */
function linkedCrates(): Package[] {
  const tree = cargo(
    'tree',
    '--target',
    wasmTarget,
    '--edges=normal,no-proc-macro',
    '--prefix=none',
  );
  const { packages } = JSON.parse(
    cargo('metadata', '--format-version=1', '--filter-platform', wasmTarget),
  ) as { packages: (Omit<Package, 'source'> & { source: string | null; manifest_path: string })[] };
  return packages
    .filter(({ name, version, source }) => source && tree.includes(`\n${name} v${version}`))
    .map(({ name, version, license, manifest_path }) => ({
      name,
      version,
      license,
      folder: dirname(manifest_path),
      source: `https://crates.io/crates/${name}/${version}`,
    }));
}

function npmPackage(path: string): Package {
  const folder = join(root, path);
  const manifest = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as Package;
  const source = `https://www.npmjs.com/package/${manifest.name}/v/${manifest.version}`;
  return { ...manifest, folder, source };
}

function bundledPackages({ inputs }: Pick<Metafile, 'inputs'>): Package[] {
  const folders = Object.keys(inputs).flatMap(
    (path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? [],
  );
  return [...new Set(folders)].sort().map(npmPackage);
}

/** A package's licence files; of a choice of licences, MIT. */
function licenceText({ folder, license }: Package): string {
  const names = readdirSync(folder).filter(
    (name) => /^(licen[cs]e|copying|notice)/i.test(name) && statSync(join(folder, name)).isFile(),
  );
  const mit = license.includes(' AND ') ? [] : names.filter((name) => /mit/i.test(name));
  return (mit.length > 0 ? mit : names)
    .map((name) => readFileSync(join(folder, name), 'utf8').trim())
    .join('\n\n');
}

/** For a package that ships no text. Another package's would carry the wrong copyright. */
function standardText({ license, source }: Pick<Package, 'license' | 'source'>): string {
  const names = license.split(/[\s()/]+/).filter((word) => !/^(AND|OR|WITH|)$/.test(word));
  const texts = names.map((name) => {
    const file = join(root, 'scripts', 'build', 'standard-licences', `${name}.txt`);
    return existsSync(file)
      ? readFileSync(file, 'utf8').trim()
      : `The standard text of ${name} is at https://spdx.org/licenses/${name}.html`;
  });
  const notice = `Licensed under ${license}. No text of its own is at hand; for its copyright, see\n${source}`;
  return [notice, ...texts].join('\n\n');
}

const section = (names: string[], text: string) =>
  `${'='.repeat(78)}\n${names.join('\n')}\n${'='.repeat(78)}\n\n${text}\n`;

/** Packages share a section only where their own texts are the same. */
export function packageSections(packages: Package[]): string[] {
  const users = new Map<string, string[]>();
  for (const item of packages) {
    if (!item.license) throw new Error(`${item.name} names no licence`);
    const text = licenceText(item) || standardText(item);
    users.set(text, [...(users.get(text) ?? []), `${item.name} ${item.version} (${item.license})`]);
  }
  return [...users].map(([text, names]) => section(names, text));
}

const COASTLINES = `The history page's map is made with Natural Earth (https://www.naturalearthdata.com/),
whose data is in the public domain. It comes by way of the package world-atlas.`;

export function licences(bundle: Pick<Metafile, 'inputs'>): string {
  const rust = standardText({ license: 'Apache-2.0', source: 'https://github.com/rust-lang/rust' });
  // The byte order mark tells a browser the encoding where the host doesn't.
  return `\ufeff${[
    section(['Daldøsa'], readFileSync(join(root, 'LICENSE'), 'utf8').trim()),
    section(['The Rust standard library (MIT OR Apache-2.0)'], rust),
    ...packageSections([...linkedCrates(), ...bundledPackages(bundle)]),
    section(['Natural Earth (public domain)'], COASTLINES),
    ...packageSections([npmPackage('node_modules/world-atlas')]),
  ].join('\n')}`;
}
