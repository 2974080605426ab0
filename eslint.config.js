import css from '@eslint/css';
import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import { tsImport } from 'tsx/esm/api';
import typescript from 'typescript-eslint';

const { floor } = await tsImport('./scripts/lint/floor.ts', import.meta.url);

const harmlessWhereMissing = [
  // Missing only where there is nothing for them to act on.
  'css.properties.cursor',
  'css.properties.resize',
  'css.properties.forced-color-adjust',
  'css.properties.text-size-adjust',
  'css.properties.-webkit-tap-highlight-color',
  // Finer typography.
  'css.properties.font-family.ui-monospace',
  'css.properties.text-box',
  'css.properties.text-wrap',
  // A field scrolls instead of growing.
  'css.properties.field-sizing',
  // Print has the browser's own margins and breaks.
  'css.at-rules.page',
  'css.properties.break-after.avoid',
];

export default defineConfig(
  globalIgnores(['dist', 'target']),
  { files: ['**/*.{js,ts}'], extends: [js.configs.recommended] },
  {
    files: ['**/*.ts'],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },
  {
    // Tests run in Node and hand functions to the browser.
    files: ['**/*.js'],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
  { files: ['www/**/*.ts'], plugins: { floor }, rules: { 'floor/scripts': 'error' } },
  {
    files: ['www/**/*.ts'],
    ignores: ['www/ui/render.ts'],
    rules: {
      'no-restricted-imports': [
        'error',
        {
          name: 'lit/html.js',
          importNames: ['render'],
          message: 'Use www/ui/render.ts, which works under a page translator.',
        },
      ],
    },
  },
  {
    files: ['www/**/*.css'],
    plugins: { css, floor },
    language: 'css/css',
    rules: { 'floor/styles': ['error', harmlessWhereMissing] },
  },
);
