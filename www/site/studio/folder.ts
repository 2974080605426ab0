// Where the game's files are, from whatever she has typed or pasted.

import { languages } from '../../locales/languages.ts';
import { webAddress } from './embedding.ts';

/** The folder's address, or the key of what is wrong. */
export type Folder = { address: string } | { fault: string };

/** What may follow the folder in the address of one of its files. Some hosts drop `.html`. */
const OWN_FILE = new RegExp(
  `/(${[
    String.raw`(${languages.join('|')})/(play|lesson|editors|rules|history|how-to-win|[\w-]+-sheet|sample-game)`,
    'index|embed|editors',
  ].join('|')})(\\.html|\\.txt)?$|/(daldosa\\.js|daldosa-wordpress\\.zip|assets/[^/]+\\.\\w+)$`,
  'i',
);
const OTHER_FILE = /\.(html?|php|aspx?|m?js|css|txt|json|wasm|zip|png|svg|pdf)$/i;
const ON_A_DISK = /^(file:|[a-z]:[\\/]|\\|~\/)|(^|\/)(var\/www|public_html|htdocs|wwwroot)(\/|$)/i;
/** Words, several addresses, a Windows path or a mail address. */
const NO_ADDRESS = /[\s\\<>",]|^[^/]*@/;

/** The address in a pasted tag, or the text without the quotes and the punctuation round it. */
function addressIn(typed: string): string {
  const inTag = /\b(?:src|href)\s*=\s*["'“”]([^"'“”]+)/.exec(typed)?.[1];
  return (inTag ?? typed).replace(/^[\s"'“”‘’«»<(]+|[\s"'“”‘’«»>).,;]+$/g, '');
}

/**
 * Where the article will be is unknown, so a relative folder counts from the top of this site.
 * The address of a page or the script in the folder does as well as the folder's own.
 */
export function readFolder(typed: string, ownFolder: string): Folder {
  if (!typed.trim()) return { address: ownFolder };
  const text = addressIn(typed).replace(/[?#][^]*/, '');
  if (ON_A_DISK.test(text)) return { fault: 'fault-folder-disk' };
  // A site's name alone is a whole address, and a file's name alone is not.
  const path = OTHER_FILE.test(text) || OWN_FILE.test(text) ? text : text.replace(/\/*$/, '/');
  const address = text && !NO_ADDRESS.test(text) && webAddress(path, new URL('/', ownFolder).href);
  if (!address) return { fault: 'fault-folder' };
  const { origin, pathname } = new URL(address);
  const folder = pathname.replace(OWN_FILE, '/');
  return OTHER_FILE.test(folder) ? { fault: 'fault-folder-file' } : { address: origin + folder };
}

/** A page on HTTPS may load nothing over HTTP, except from the reader's own machine. */
export const isInsecure = (folder: string): boolean =>
  /^http:\/\/(?!(localhost|127\.0\.0\.1|\[::1\])[:/])/.test(folder);
