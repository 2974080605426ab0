import { readFileSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import type { Metafile } from 'esbuild';
import { languages } from '../../www/locales/languages.ts';
import { editorsArticle, editorsSignpost } from '../pages/editors.ts';
import { embedPage, gamePage, manifest } from '../pages/game.ts';
import type { Html } from '../pages/html.ts';
import { siteMessages } from '../pages/messages.ts';
import { previewPicture } from '../pages/preview.ts';
import { annotatedRecord } from '../pages/sample.ts';
import { articlePage, type Files } from '../pages/shell.ts';
import { root, www } from '../paths.ts';
import { readingArticles } from '../pages/reading/articles.ts';
import { previewFile } from '../pages/reading/figures.ts';
import { Assets, digest, writeInto } from './assets.ts';
import { bundleElement } from './bundle.ts';
import { licences } from './licences.ts';
import { writeServiceWorker } from './offline.ts';

const source = (...path: string[]) => join(www, 'site', ...path);

/** How the site's own pages load the element: all at once, and never from another build. */
function elementFiles(folder: string, { outputs }: Metafile): NonNullable<Files['element']> {
  const inSite = (path: string) => relative(folder, resolve(root, path)).replaceAll('\\', '/');
  const entry = Object.entries(outputs).find(([path]) => inSite(path) === 'daldosa.js');
  const chunks = entry?.[1].imports.filter(({ kind }) => kind === 'import-statement') ?? [];
  const board = Object.keys(outputs).filter((path) =>
    /(board_bg|trimmings|extras)-\w+\.(wasm|js)$/.test(path),
  );
  return {
    script: `daldosa.js?v=${digest(...Object.keys(outputs).map(inSite), readFileSync(join(folder, 'daldosa.js')))}`,
    preload: [...chunks.map(({ path }) => path), ...board].map(inSite),
  };
}

/**
 * Writes the whole site into a folder, from www/ and the bindings. `reloader` is the script of
 * `trunk serve`; with it there is no service worker, which would show each change a reload late.
 */
export async function writeSite(folder: string, reloader?: Html): Promise<void> {
  const bundle = await bundleElement(folder);
  const element = elementFiles(folder, bundle);
  const assets = new Assets(folder);
  const write = (path: string, page: Html) => writeInto(folder, path, page.markup);
  const image = (name: string) => assets.add(name, readFileSync(source('icons', name)));
  const files = async (script: string, ...styles: string[]): Promise<Files> => ({
    icon: image('icon.svg'),
    script: await assets.script(source('scripts', `${script}.ts`)),
    styles: await Promise.all(styles.map((name) => assets.style(source('styles', `${name}.css`)))),
  });

  const game = { ...(await files('game', 'game')), element };
  write('index.html', gamePage(game, image('icon-192.png'), reloader));
  write('embed.html', embedPage({ ...(await files('embed', 'embed')), element }));
  write('editors.html', editorsSignpost(await files('signpost', 'article')));

  const editors = { ...(await files('editors', 'article', 'editors')), element };
  for (const language of languages) {
    const record = `${language}/sample-game.txt`;
    writeInto(folder, record, `\ufeff${annotatedRecord(siteMessages(language))}`);
    write(
      `${language}/editors.html`,
      articlePage(editorsArticle(language, `../${record}`), editors),
    );
  }
  const reading = await files('article', 'article');
  for (const article of await readingArticles(assets)) {
    write(`${article.language}/${article.name}.html`, articlePage(article, reading));
  }

  const icons = [192, 512].map((px) => ({ src: image(`icon-${px}.png`), sizes: `${px}x${px}` }));
  writeInto(folder, 'manifest.webmanifest', manifest(icons));
  writeInto(folder, previewPicture.path, readFileSync(previewFile));
  writeInto(folder, 'relay.txt', readFileSync(source('relay.txt')));
  writeInto(folder, 'licences.txt', licences(bundle));
  // The element's public types stand in a file with no code and no imports.
  writeInto(folder, 'daldosa.d.ts', readFileSync(join(www, 'element', 'api.ts')));
  if (!reloader) await writeServiceWorker(folder, element.script);
}
