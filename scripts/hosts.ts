// How static hosts find the file for an address.

import { posix } from 'node:path';

interface File {
  /** From the top of the site's folder. */
  path: string;
  body: string | Buffer;
}
export type Answer = File | { movedTo: string };
type Read = (pathname: string) => Promise<File | undefined>;
type Host = (pathname: string, read: Read) => Promise<Answer | undefined>;

const shortened = (pathname: string) => pathname.replace(/(?<=\/)index\.html$|\.html$/, '');

const plain = (pathname: string, read: Read) => read(pathname.replace(/\/$/, '/index.html'));

/** Finds a page without its `.html`, and adds or removes a closing slash to match what it finds. */
const lenient: Host = async (pathname, read) => {
  const found = (await plain(pathname, read)) ?? (await read(`${pathname}.html`));
  if (found) return found;
  if (await read(`${pathname}/index.html`)) return { movedTo: `${pathname}/` };
  const bare = pathname.replace(/\/$/, '');
  return (await read(`${bare}.html`)) && { movedTo: bare };
};

const isPage = (answer?: Answer): answer is File =>
  Boolean(answer && 'path' in answer && answer.path.endsWith('.html'));

/** With "Pretty URLs", it shortens the links in each page. */
const netlify: Host = async (pathname, read) => {
  const answer = await lenient(pathname, read);
  if (!isPage(answer)) return answer;
  const folder = pathname.replace(/[^/]*$/, '');
  const links = /(?<=<a\s[^>]*href=")[^":#?]+\.html/g;
  const pretty = (link: string) => shortened(posix.resolve(folder, link));
  return { ...answer, body: answer.body.toString().replace(links, pretty) };
};

/** It redirects each page to its shortest address. */
const cloudflarePages: Host = async (pathname, read) => {
  const answer = await lenient(pathname, read);
  const shortest = shortened(pathname.replace(/\/index$/, '/'));
  return isPage(answer) && shortest !== pathname ? { movedTo: shortest } : answer;
};

export const hosts = { plain, Netlify: netlify, 'Cloudflare Pages': cloudflarePages };
