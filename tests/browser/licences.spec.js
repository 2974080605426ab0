import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { licences, packageSections } from '../../scripts/build/licences.ts';
import { root } from '../../scripts/paths.ts';

function makePackage(name, license, files = {}) {
  const folder = test.info().outputPath(name);
  mkdirSync(folder, { recursive: true });
  for (const [file, text] of Object.entries(files)) writeFileSync(join(folder, file), text);
  return { name, version: '1.0.0', license, folder, source: `https://example.org/${name}` };
}

for (const [license, file, standard] of [
  ['MIT', 'LICENSE', 'https://spdx.org/licenses/MIT.html'],
  ['Apache-2.0', 'LICENSE-APACHE', 'TERMS AND CONDITIONS FOR USE'],
]) {
  test(`a package with no text of ${license} is not given another's`, () => {
    const [owner, bare] = packageSections([
      makePackage('owner', license, { [file]: 'Copyright Ada' }),
      makePackage('bare', license),
    ]);
    expect(owner).toContain('Copyright Ada');
    expect(owner).not.toContain('bare 1.0.0');
    expect(bare).not.toContain('Ada');
    for (const part of [license, 'https://example.org/bare', standard])
      expect(bare).toContain(part);
  });
}

test('the Rust standard library is not given our text', () => {
  const [, , ours, , rust] = licences({ inputs: {} }).split(/={78}/);
  expect(ours.trim()).toBe(readFileSync(join(root, 'LICENSE'), 'utf8').trim());
  expect(rust).toContain('https://github.com/rust-lang/rust');
  expect(rust).not.toContain('Permission is hereby granted');
});
