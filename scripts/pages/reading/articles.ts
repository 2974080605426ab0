// The rules, how to win, the history, the lesson and the sheets to print, in every language.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { figureFile, withoutLettering } from './figures.ts';
import { historyBody } from './history.ts';
import { howToWinBody } from './how-to-win.ts';
import { lessonBody } from './lesson.ts';
import type { Image } from './parts.ts';
import { rulesBody } from './rules.ts';
import { boardSheetBody, countersSheetBody, rulesSheetBody } from './sheets.ts';
import { answersSheetBody, workSheetBody } from './worksheet.ts';
import { languages } from '../../../www/locales/languages.ts';
import { loadMessages } from '../messages.ts';
import type { Article } from '../shell.ts';
import type { Assets } from '../../build/assets.ts';
import { www } from '../../paths.ts';

const pages = [
  { name: 'rules', body: rulesBody, styles: ['reading'] },
  { name: 'how-to-win', body: howToWinBody, styles: ['reading', 'howToWin'] },
  { name: 'history', body: historyBody, styles: ['reading', 'history'] },
  { name: 'lesson', body: lessonBody, styles: ['sheets', 'lesson'] },
  { name: 'rules-sheet', body: rulesSheetBody, styles: ['sheets'] },
  { name: 'board-sheet', body: boardSheetBody, styles: ['sheets'] },
  { name: 'counters-sheet', body: countersSheetBody, styles: ['sheets'] },
  { name: 'work-sheet', body: workSheetBody, styles: ['sheets', 'worksheet'] },
  { name: 'answers-sheet', body: answersSheetBody, styles: ['sheets', 'worksheet'] },
] as const;

export async function readingArticles(assets: Assets): Promise<Article[]> {
  const style = (name: string) => assets.style(join(www, 'reading', `${name}.css`));
  const styleFiles = {
    reading: await style('reading'),
    howToWin: await style('how-to-win'),
    history: await style('history'),
    sheets: await style('sheets'),
    lesson: await style('lesson'),
    worksheet: await style('worksheet'),
  };
  const publish = (name: string, svg: string): Image => {
    const size = /viewBox="0 0 ([\d.]+) ([\d.]+)"/.exec(svg);
    if (!size) throw new Error(`The drawing "${name}" has no size; run "npm run figures"`);
    return {
      address: `../${assets.add(`${name}.svg`, svg)}`,
      width: Math.round(Number(size[1])),
      height: Math.round(Number(size[2])),
    };
  };
  const image = (name: string, { isLettered } = { isLettered: true }): Image => {
    const svg = readFileSync(figureFile(name), 'utf8');
    return publish(name, isLettered ? svg : withoutLettering(svg));
  };
  return languages.flatMap((language) => {
    const t = loadMessages(join(www, 'reading', 'locales'), language);
    return pages.map(({ name, body, styles }) => ({
      language,
      name,
      title: t(`${name}-title`),
      description: t(`${name}-lead`),
      body: body({ language, t, image, publish }),
      styles: styles.map((it) => styleFiles[it]),
    }));
  });
}
