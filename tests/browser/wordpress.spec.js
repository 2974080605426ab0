// The shortcode and the plugin's zip, without a WordPress. wordpress.slow.js has one.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { strFromU8, unzipSync } from 'fflate';
import { filesIn } from '../../scripts/build/offline.ts';
import { dist } from '../../scripts/paths.ts';
import { OBSERVED } from '../../www/element/attributes.ts';
import { readShortcode, writeShortcode } from '../../www/site/shortcode.ts';
import { AWKWARD_TEXTS, TYPED } from './support/shortcodes.js';

const ZIP = 'daldosa-wordpress.zip';

test('a shortcode is legible, and has a height only if given one', () => {
  expect(writeShortcode({ lang: 'nb', question: 'Hva slår rød?' }, 480)).toBe(
    '[daldosa lang="nb" question="Hva slår rød?" height="480"]',
  );
  const figure = { mode: 'diagram', position: 'aaaaaaaaaaaa/............./bbbbbbbbbbbb a 1+' };
  const written = writeShortcode(figure, undefined);
  expect(written).toBe(`[daldosa mode="diagram" position="${figure.position}"]`);
  expect(readShortcode(written)).toEqual({ attributes: figure, height: undefined });
});

test('any text comes back out of a post’s code', () => {
  for (const text of [...AWKWARD_TEXTS, '']) {
    const attributes = { question: text, alt: text };
    const written = writeShortcode(attributes, 400);
    expect(written).not.toMatch(/[<>&\\\n*_`]|\.\.\.| {2}|.\[|\]./);
    const code = `<!-- wp:shortcode -->\n${written}\n<!-- /wp:shortcode -->`;
    expect(readShortcode(code)).toEqual({ attributes, height: 400 });
  }
});

test('a typed shortcode is read as it was meant', () => {
  for (const [text, attributes] of TYPED) {
    expect(readShortcode(text), text).toEqual({ attributes, height: undefined });
  }
  expect(readShortcode('[daldosa height=300px]')).toEqual({ attributes: {}, height: 300 });
});

test('other text has no shortcode', () => {
  for (const text of ['', '[gallery]', '[daldosa-game]', '[daldosa lang="nb"', '<daldosa-game>']) {
    expect(readShortcode(text), text).toBeUndefined();
  }
});

test('the plugin carries the whole site, within PHP’s usual upload limit', () => {
  const zip = readFileSync(join(dist, ZIP));
  expect(zip.length).toBeLessThan(2 * 1024 * 1024);
  const files = unzipSync(zip);
  const text = (path) => strFromU8(files[`daldosa/${path}`]);
  expect(text('daldosa.php')).toMatch(/Plugin Name: Daldøsa\n.*\n \* Version: \d/);
  expect(JSON.parse(text('built.json')).attributes).toEqual(
    OBSERVED.filter((name) => name !== 'relay'),
  );
  for (const path of filesIn(dist).filter((path) => path !== ZIP)) {
    expect(readFileSync(join(dist, path)).equals(files[`daldosa/site/${path}`])).toBe(true);
  }
});

test('the offline copy leaves the plugin out', () => {
  expect(readFileSync(join(dist, 'service-worker.js'), 'utf8')).not.toContain(ZIP);
});
