import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ESLint } from 'eslint';
import { dist, root } from '../../scripts/paths.ts';
import { browsersWithout } from '../../scripts/lint/support.ts';
import { provideBuildTools } from '../../scripts/setup/tools.ts';
import { expect, test } from './support/fixtures.js';

const eslint = new ESLint({
  cwd: root,
  ruleFilter: ({ ruleId }) => ruleId.startsWith('floor/'),
  // Or, in CI, the parser would read the file on disk instead of the example.
  overrideConfig: {
    files: ['**/*.ts'],
    languageOptions: { parserOptions: { disallowAutomaticSingleRunInference: true } },
  },
});

/** Each example is a line, with the feature that it must be refused for, if any. */
async function expectFindings(filePath, examples) {
  const [{ messages }] = await eslint.lintText(Object.keys(examples).join('\n'), { filePath });
  const found = Object.keys(examples).map((example, index) => [
    example,
    messages.find(({ line }) => line === index + 1)?.message.replace(/ is missing.*/, '') ?? null,
  ]);
  expect(Object.fromEntries(found)).toEqual(examples);
}

test('the linter refuses built-ins that the floor lacks', async () => {
  await expectFindings('www/chunks/sound.ts', {
    '[1].toSorted();': 'javascript.builtins.Array.toSorted',
    '(x?: readonly number[]) => x?.with(0, 1);': 'javascript.builtins.Array.with',
    '(x: [1, 2]) => x.toReversed();': 'javascript.builtins.Array.toReversed',
    'new Uint8Array().toReversed();': 'javascript.builtins.TypedArray.toReversed',
    'new Intl.Segmenter();': 'javascript.builtins.Intl.Segmenter',
    'new DisposableStack();': 'javascript.builtins.DisposableStack',
    'AbortSignal.any([]);': 'api.AbortSignal.any_static',
    'const { canParse } = URL;': 'api.URL.canParse_static',
    "document.querySelector('div')?.showPopover();": 'api.HTMLElement.showPopover',
    'document.body.checkVisibility();': 'api.Element.checkVisibility',
    'document.body.ariaLabel;': 'api.Element.ariaLabel',
    "(c: CanvasRenderingContext2D) => (c.filter = '');": 'api.CanvasRenderingContext2D.filter',
    'requestIdleCallback(() => 0);': 'api.Window.requestIdleCallback',
    'window.cancelIdleCallback(0);': 'api.Window.cancelIdleCallback',
    'new Highlight();': 'api.Highlight',
    'navigator.wakeLock;': 'api.Navigator.wakeLock',
    "if ('share' in navigator) navigator.share();": null,
    '({ toSorted() {} }).toSorted();': null,
    '[1].findLast(Boolean);': null,
    'structuredClone(AbortSignal.timeout(1));': null,
  });
});

test('the linter refuses styles that the floor lacks and the build cannot lower', async () => {
  await expectFindings('www/element/example.css', {
    'a { color: color-mix(in srgb, var(--a), red) }': 'css.types.color.color-mix',
    'a { --b: color-mix(in srgb, var(--a), red) }': 'css.types.color.color-mix',
    'a { color: red; color: color-mix(in srgb, var(--a), red) }': 'css.types.color.color-mix',
    'a { color: rgb(from var(--a) r g b) }': 'css.types.color.rgb.relative_syntax',
    'a { color: light-dark(red, blue) }': 'css.types.color.light-dark',
    'a:has(b) { color: red }': 'css.selectors.has',
    'a:nth-child(1 of b) { color: red }': 'css.selectors.nth-child.of_syntax',
    'a { align-content: center }': 'css.properties.align-content.context_block',
    'a { grid-template-rows: subgrid }': 'css.properties.grid-template-rows.subgrid',
    'a { scrollbar-width: none }': 'css.properties.scrollbar-width',
    'a { height: 2lh }': 'css.types.length.lh',
    'a { height: 100dvh }': 'css.types.length.viewport_percentage_units_dynamic',
    '@starting-style { a { opacity: 0 } }': 'css.at-rules.starting-style',
    '@media (scripting: none) {}': 'css.at-rules.media.scripting',
    '@container style(--a: 1) {}': 'css.at-rules.container.style_queries_for_custom_properties',
    'a { color: color-mix(in srgb, blue, red); user-select: none }': null,
    'a { print-color-adjust: exact }': null,
    'a { height: 100%; height: 100dvh }': null,
    'a { display: grid; align-content: center }': null,
    '@supports selector(:has(b)) { a:has(b) { color: red } }': null,
    '@container (min-width: 1px) { a { width: 1cqw; & b { color: red } } }': null,
  });
  await expectFindings('www/site/example.css', { 'a { color: light-dark(red, blue) }': null });
});

const assets = (suffix) =>
  readdirSync(join(dist, 'assets'))
    .filter((name) => name.endsWith(suffix))
    .map((name) => [name, readFileSync(join(dist, 'assets', name))]);

test('no built style sheet has light-dark()', () => {
  expect(assets('.css')).not.toEqual([]);
  for (const [name, css] of assets('.css')) expect(`${css}`, name).not.toContain('light-dark(');
});

/** wasm-opt's name for each feature that the modules may use, and MDN's. */
const WASM_FEATURES = {
  'mutable-globals': 'api.Global',
  'sign-ext': 'sign-extension-operations',
  'nontrapping-float-to-int': 'non-trapping-float-to-int-conversions',
  'bulk-memory': 'bulk-memory-operations',
  'reference-types': 'reference-types',
  multivalue: 'multi-value',
  simd: 'fixed-width-SIMD',
};

test('every WebAssembly file is valid with only the features that the floor has', () => {
  const lacking = Object.values(WASM_FEATURES).flatMap((id) =>
    browsersWithout(`webassembly.${id}`),
  );
  expect(lacking).toEqual([]);

  provideBuildTools();
  const allowed = Object.keys(WASM_FEATURES).map((name) => `--enable-${name}`);
  const validate = (input) =>
    spawnSync('wasm-opt', ['-', '--mvp-features', ...allowed, '--print-features'], { input });
  expect(`${validate('(module (func $f (return_call $f)))').stderr}`).toContain('tail-call');
  expect(assets('.wasm')).not.toEqual([]);
  for (const [name, bytes] of assets('.wasm')) {
    const { status, stdout } = validate(bytes);
    expect(status, name).toBe(0);
    // A module can switch on more in a section of its own. Later wasm-opts list two subsets apart.
    const subsets = ['--enable-bulk-memory-opt', '--enable-call-indirect-overlong'];
    expect([...allowed, ...subsets], name).toEqual(
      expect.arrayContaining(`${stdout}`.match(/\S+/g)),
    );
  }
});
