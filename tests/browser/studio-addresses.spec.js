// What the editors' form makes of a typed address. These need no browser.

import { expect, test } from '@playwright/test';
import { elementTag } from '../../www/site/snippets.ts';
import { webAddress } from '../../www/site/studio/embedding.ts';
import { readFolder } from '../../www/site/studio/folder.ts';

const OWN = 'https://own.example/games/daldosa/';
const FOLDER = 'https://example.org/daldosa/';

test('a folder is read as people type and paste it', () => {
  const folders = {
    [FOLDER]: [
      'example.org/daldosa',
      ' EXAMPLE.org/daldosa// ',
      '//example.org/daldosa',
      'https:/example.org/daldosa',
      'https//example.org/daldosa',
      '“https://example.org/daldosa/”.',
      `${FOLDER}?utm_source=mail#g=v1.1.A`,
      `${FOLDER}editors.html`,
      `${FOLDER}nb/editors.html#kind=game&folder=a b`,
      `${FOLDER}fr/editors`,
      `${FOLDER}en/rules-sheet.html`,
      `${FOLDER}embed.html?src=https://example.org/a.txt`,
      `${FOLDER}assets/menu-ABC.js`,
      'example.org/daldosa/daldosa.js?v=2',
      `<script type="module" src="${FOLDER}daldosa.js"></script>`,
    ],
    'https://example.org/': ['example.org', 'example.org/index.html', 'example.org/en/editors'],
    'https://example.org/en/': ['example.org/en/index.html'],
    'https://example.org/history/': ['example.org/history'],
    'https://cdn.example/npm/daldosa@1.0.0/dist/': ['cdn.example/npm/daldosa@1.0.0/dist'],
    'https://xn--jren-voa.no/spill/': ['jæren.no/spill'],
    'http://localhost:8037/': ['localhost:8037'],
    'http://192.168.1.5/daldosa/': ['192.168.1.5/daldosa'],
    'https://own.example/daldosa-1.0/': ['daldosa-1.0', '/daldosa-1.0/daldosa.js'],
    'https://own.example/': ['/', 'daldosa.js'],
    [OWN]: ['', 'games/daldosa'],
  };
  for (const [address, texts] of Object.entries(folders))
    for (const text of texts) expect.soft(readFolder(text, OWN), text).toEqual({ address });
});

test('what is no folder is refused with its cause', () => {
  const faults = {
    'fault-folder': ['on our server', 'htps://example.org', 'ftp://example.org', 'me@example.org'],
    'fault-folder-disk': ['C:\\daldosa', 'file:///daldosa', '/var/www/html/daldosa', '~/daldosa'],
    'fault-folder-file': ['example.org/en/our-article.html', 'example.org/wp-admin/post.php?p=1'],
  };
  for (const [fault, texts] of Object.entries(faults))
    for (const text of texts) expect.soft(readFolder(text, OWN), text).toEqual({ fault });
});

test('a record’s address needs no scheme either', () => {
  expect(webAddress('example.org/daldosa/ours.txt', OWN)).toBe(`${FOLDER}ours.txt`);
  expect(webAddress('ours.txt', OWN)).toBe(`${OWN}ours.txt`);
});

test('the fallback links only to a page that can show the element', () => {
  const fallback = { text: 'No game.', open: 'Open', link: 'Rules', language: 'nb' };
  const firstLink = (attributes) =>
    /href="([^"]+)"/.exec(elementTag({ folder: FOLDER, attributes, fallback }))[1];
  const game = `v1.1.${'A'.repeat(9000)}`;
  expect(firstLink({ mode: 'learn' })).toBe(`${FOLDER}embed.html?mode=learn&amp;lang=nb`);
  expect(firstLink({ game })).toBe(`${FOLDER}?lang=nb#g=${game}`);
  expect(firstLink({ src: `${OWN}ours.txt` })).toBe(`${FOLDER}nb/rules.html`);
});
