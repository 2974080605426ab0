// The rules and history pages, in every language.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { figureFile } from './figures.ts';
import { historyBody } from './history.ts';
import type { Image } from './parts.ts';
import { rulesBody } from './rules.ts';
import { languages } from '../../../www/locales/languages.ts';
import { loadMessages } from '../messages.ts';
import type { Article } from '../shell.ts';
import type { Assets } from '../../build/assets.ts';
import { www } from '../../paths.ts';

const bodies = { rules: rulesBody, history: historyBody };

export async function readingArticles(assets: Assets): Promise<Article[]> {
  const styles = [await assets.style(join(www, 'reading', 'reading.css'))];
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
    return (['rules', 'history'] as const).map((name) => ({
      language,
      name,
      title: t(`${name}-title`),
      description: t(`${name}-lead`),
      body: bodies[name]({ t, image }),
      styles,
    }));
  });
}
