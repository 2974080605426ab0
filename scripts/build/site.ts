import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gamePageIn, languages } from '../../www/locales/languages.ts';
import { editorsArticle, editorsSignpost } from '../pages/editors.ts';
import { embedPage, gamePage, manifest } from '../pages/game.ts';
import type { Html } from '../pages/html.ts';
import { siteMessages } from '../pages/messages.ts';
import { previewPicture } from '../pages/preview.ts';
import { annotatedRecord } from '../pages/sample.ts';
import { articlePage, type Article, type Files } from '../pages/shell.ts';
import { bindings, www } from '../paths.ts';
import { readingArticles } from '../pages/reading/articles.ts';
import { previewFile } from '../pages/reading/figures.ts';
import { Assets, writeInto } from './assets.ts';
import { bundleElement } from './element.ts';
import { licences } from './licences.ts';
import { writeServiceWorker } from './offline.ts';
import { writeWordPressPlugin } from './wordpress.ts';

const source = (...path: string[]) => join(www, 'site', ...path);

export interface SiteOptions {
  /** Leaves the element's scripts unminified, with source maps. */
  isDebug?: boolean;
  /** The script with which `trunk serve` reloads the page. */
  reloader?: Html | undefined;
}

/** Writes the whole site into a folder, from www/ and the bindings. */
export async function writeSite(folder: string, options: SiteOptions = {}): Promise<void> {
  const { isDebug = false, reloader } = options;
  const assets = new Assets(folder);
  const bundle = await bundleElement(assets, isDebug);
  writeInto(folder, 'daldosa.js', bundle.script);
  const element = {
    // The query keeps a cached script of another build out of this build's pages.
    script: `daldosa.js?v=${bundle.id}`,
    board: assets.add('board_bg.wasm', readFileSync(join(bindings, 'board_bg.wasm'))),
  };
  const write = (path: string, page: Html) => writeInto(folder, path, page.markup);
  const image = (name: string) => assets.add(name, readFileSync(source('icons', name)));
  const files = async (script: string, ...styles: string[]): Promise<Files> => ({
    icon: image('icon.svg'),
    script: await assets.script(source('scripts', `${script}.ts`)),
    styles: await Promise.all(styles.map((name) => assets.style(source('styles', `${name}.css`)))),
  });

  const game = { ...(await files('game', 'game')), element };
  const touchIcon = image('icon-192.png');
  write('index.html', gamePage(game, { touchIcon, reloader }));
  for (const language of languages) {
    write(gamePageIn(language), gamePage(game, { language, touchIcon, reloader }));
  }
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
  const withElements = { ...(await files('elements', 'article')), element };
  const special: Partial<Record<Article['name'], Files>> = {
    rules: withElements,
    'how-to-win': withElements,
    history: await files('history', 'article'),
    lesson: await files('lesson', 'article'),
  };
  for (const article of await readingArticles(assets)) {
    const needed = special[article.name] ?? reading;
    write(`${article.language}/${article.name}.html`, articlePage(article, needed));
  }

  const icons = [192, 512].map((px) => ({ src: image(`icon-${px}.png`), sizes: `${px}x${px}` }));
  writeInto(folder, 'manifest.webmanifest', manifest(icons));
  writeInto(folder, previewPicture.path, readFileSync(previewFile));
  writeInto(folder, 'relay.txt', readFileSync(source('relay.txt')));
  // The element's public types stand in a file with no code and no imports.
  writeInto(folder, 'daldosa.d.ts', readFileSync(join(www, 'element', 'api.ts')));

  // Development needs none of the rest, and a service worker would show each change a reload late.
  if (reloader) return;
  writeInto(folder, 'licences.txt', licences(bundle));
  await writeServiceWorker(folder, element.script);
  writeWordPressPlugin(folder);
}
