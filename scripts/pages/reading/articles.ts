// The rules, how to win, the history and the sheets to print, in every language.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { figureFile } from './figures.ts';
import { historyBody } from './history.ts';
import { howToWinBody } from './how-to-win.ts';
import type { Image } from './parts.ts';
import { rulesBody } from './rules.ts';
import { boardSheetBody, rulesSheetBody } from './sheets.ts';
import { languages } from '../../../www/locales/languages.ts';
import { loadMessages } from '../messages.ts';
import type { Article } from '../shell.ts';
import type { Assets } from '../../build/assets.ts';
import { www } from '../../paths.ts';

const pages = [
  { name: 'rules', body: rulesBody, styles: ['reading'] },
  { name: 'how-to-win', body: howToWinBody, styles: ['reading', 'howToWin'] },
  { name: 'history', body: historyBody, styles: ['reading'] },
  { name: 'rules-sheet', body: rulesSheetBody, styles: ['sheets'] },
  { name: 'board-sheet', body: boardSheetBody, styles: ['sheets'] },
] as const;

export async function readingArticles(assets: Assets): Promise<Article[]> {
  const styleFiles = {
    reading: await assets.style(join(www, 'reading', 'reading.css')),
    howToWin: await assets.style(join(www, 'reading', 'how-to-win.css')),
    sheets: await assets.style(join(www, 'reading', 'sheets.css')),
  };
  const image = (name: string): Image => {
    const svg = readFileSync(figureFile(name), 'utf8');
    const size = /viewBox="0 0 ([\d.]+) ([\d.]+)"/.exec(svg);
    if (!size) throw new Error(`${figureFile(name)} has no size; run "npm run figures"`);
    return {
      address: `../${assets.add(`${name}.svg`, svg)}`,
      width: Math.round(Number(size[1])),
      height: Math.round(Number(size[2])),
    };
  };
  return languages.flatMap((language) => {
    const t = loadMessages(join(www, 'reading', 'locales'), language);
    return pages.map(({ name, body, styles }) => ({
      language,
      name,
      title: t(`${name}-title`),
      description: t(`${name}-lead`),
      body: body({ language, t, image }),
      styles: styles.map((style) => styleFiles[style]),
    }));
  });
}
