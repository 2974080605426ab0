// What a chat or a social network shows for a link to a page.

import { join } from 'node:path';
import type { Language } from '../../www/locales/languages.ts';
import { www } from '../paths.ts';
import { html, type Html } from './html.ts';
import { loadMessages } from './messages.ts';

/** Its name has no hash, since previews that others have stored go on asking for it. */
export const previewPicture = { path: 'preview.png', width: 1200, height: 630 };

const locales = { nb: 'nb_NO', nn: 'nn_NO', da: 'da_DK', en: 'en_GB', fr: 'fr_FR' };

/** The folder where the site will be published, with a slash at its end, if the builder has said. */
export function siteAddress(given = process.env.DALDOSA_SITE): string | undefined {
  if (!given) return undefined;
  if (!/^https?:\/\/[^?#]+$/.test(given) || !URL.canParse(given)) {
    throw new Error(`DALDOSA_SITE must be like https://example.org/daldosa/, not "${given}"`);
  }
  return new URL(given.replace(/\/?$/, '/')).href;
}

interface Subject {
  language: Language;
  title: string;
  description: string;
}

/**
 * `top` leads from the page to the top of the site. There is no og:url, which would replace the
 * link that was shared, and with it the language and the game that the link holds.
 */
export function previewTags(subject: Subject, top: string, site = siteAddress()): Html {
  const properties = {
    type: 'website',
    site_name: 'Daldøsa',
    locale: locales[subject.language],
    title: subject.title,
    description: subject.description,
    image: (site ?? top) + previewPicture.path,
    'image:type': 'image/png',
    'image:width': previewPicture.width,
    'image:height': previewPicture.height,
    'image:alt': loadMessages(join(www, 'reading', 'locales'), subject.language)('figure-set-alt'),
  };
  return html`${Object.entries(properties).map(
      ([name, content]) => html`<meta property="og:${name}" content="${content}" />`,
    )} <meta name="twitter:card" content="summary_large_image" />`;
}
