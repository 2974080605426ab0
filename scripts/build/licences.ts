// The licences of all that reaches the browser, gathered from the packages themselves.

import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Metafile } from 'esbuild';
import { root } from '../paths.ts';
import { wasmTarget } from '../setup/tools.ts';

interface Package {
  name: string;
  version: string;
  license: string;
  folder: string;
}

const cargo = (...args: string[]) =>
  execFileSync('cargo', [...args, '--quiet', '--locked', '--features', 'board,worker'], {
    cwd: root,
    encoding: 'utf8',
    maxBuffer: 1 << 26,
  });

/** The crates that are linked into the two modules. */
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
  ) as { packages: (Package & { source: string | null; manifest_path: string })[] };
  return packages
    .filter(({ name, version, source }) => source && tree.includes(`\n${name} v${version}`))
    .map(({ name, version, license, manifest_path }) => ({
      name,
      version,
      license,
      folder: dirname(manifest_path),
    }));
}

function bundledPackages({ inputs }: Metafile): Package[] {
  const folders = Object.keys(inputs).flatMap(
    (path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? [],
  );
  return [...new Set(folders)].sort().map((path) => {
    const folder = join(root, path);
    const manifest = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as Package;
    return { ...manifest, folder };
  });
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

/** For a package that ships without its licence's text: the same text from one that has it. */
function borrowedText({ license }: Package, packages: Package[]): string | undefined {
  if (license === 'Apache-2.0') {
    const file = packages.map(({ folder }) => join(folder, 'LICENSE-APACHE')).find(existsSync);
    return file && readFileSync(file, 'utf8').trim();
  }
  return packages
    .filter((other) => other.license === license)
    .map(licenceText)
    .find(Boolean);
}

export function licences(bundle: Metafile): string {
  const packages = [...linkedCrates(), ...bundledPackages(bundle)];
  const users = new Map<string, string[]>();
  for (const item of packages) {
    const text = licenceText(item) || borrowedText(item, packages);
    if (!text) throw new Error(`Found no text of ${item.license} for ${item.name}`);
    users.set(text, [...(users.get(text) ?? []), `${item.name} ${item.version} (${item.license})`]);
  }
  const section = (names: string[], text: string) =>
    `${'='.repeat(78)}\n${names.join('\n')}\n${'='.repeat(78)}\n\n${text}\n`;
  const own = readFileSync(join(root, 'LICENSE'), 'utf8').trim();
  const rust = own.replace(/^Copyright.*/m, 'Copyright (c) The Rust Project Contributors');
  // The byte order mark tells a browser the encoding where the host doesn't.
  return `\ufeff${[
    section(['Daldøsa'], own),
    section(['The Rust standard library (MIT OR Apache-2.0)'], rust),
    ...[...users].map(([text, names]) => section(names, text)),
  ].join('\n')}`;
}
