// Keeps the game page, the reading pages and a kiosk for use offline.
//
// Each build has a cache of its own, filled completely or not at all. A new build takes over at
// once, but only pages opened from then on see it: an open game still finds its own files, by
// their hashed names, in the older cache.

/** Filled in by the build. `files` are addresses from the top of the site. */
declare const BUILD: { version: string; files: string[] };

// TypeScript cannot load the types of pages and of workers together.
interface Lasting extends Event {
  waitUntil(work: Promise<unknown>): void;
}
interface Fetch extends Lasting {
  request: Request;
  respondWith(response: Promise<Response>): void;
}
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void>; matchAll(): Promise<unknown[]> };
  skipWaiting(): Promise<void>;
  addEventListener(type: 'install' | 'activate', listener: (event: Lasting) => void): void;
  addEventListener(type: 'fetch', listener: (event: Fetch) => void): void;
};

const { scope } = self.registration;
// Several copies of the site may share an origin.
const family = `daldosa ${scope} `;
const cacheName = family + BUILD.version;

const isHashed = (file: string) => /^assets\/[\w.-]+-[A-Z0-9]{8}\.\w+$/.test(file);
const isStamped = (file: string) => file.endsWith('.html') || file.startsWith('daldosa.js');

async function download(file: string): Promise<[string, Response]> {
  const response = await fetch(scope + file, { cache: isHashed(file) ? 'default' : 'no-cache' });
  const body = await response.blob();
  // A host in the middle of an upload has files of two builds, or a stand-in page for missing ones.
  const belongs = isStamped(file)
    ? (await body.text()).includes(BUILD.version)
    : !body.type.startsWith('text/html');
  if (!response.ok || !belongs) throw new Error(`${file} is not of build ${BUILD.version}`);
  // A fresh response forgets any redirect, which a navigation would refuse.
  return [scope + file, new Response(body, { headers: response.headers })];
}

async function install(): Promise<void> {
  const downloads = await Promise.all(BUILD.files.map(download));
  // Deleted first, so that after a return to an earlier build the caches are still in order of age.
  await caches.delete(cacheName);
  const cache = await caches.open(cacheName);
  await Promise.all(downloads.map(([address, response]) => cache.put(address, response)));
  await self.skipWaiting();
}

/** Drops old builds once no other tab can need them. The last is kept for the Back button. */
async function tidy(): Promise<void> {
  if ((await self.clients.matchAll()).length > 1) return;
  const names = (await caches.keys()).filter((name) => name.startsWith(family));
  const old = names.slice(0, Math.max(0, names.indexOf(cacheName) - 1));
  await Promise.all(old.map((name) => caches.delete(name)));
}

/** For a file that changes between builds. Offline, the last one seen will do. */
async function freshOrKept(request: Request): Promise<Response> {
  const cache = await caches.open(cacheName);
  try {
    const response = await fetch(request);
    await cache.put(request, response.clone());
    return response;
  } catch {
    return (await cache.match(request)) ?? new Response('');
  }
}

/** The file that a visit to a path shows. Netlify and Cloudflare Pages drop `.html` from addresses. */
function fileAt(path: string): string {
  const page = `${path || 'index'}.html`;
  return BUILD.files.includes(page) ? page : path;
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET' || !request.url.startsWith(scope)) return;
  const address = request.url.slice(scope.length).replace(/#.*/, '');
  const isPage = request.mode === 'navigate';
  const { search, searchParams } = new URL(request.url);
  const path = address.replace(/\?.*/, '');
  const file = isPage ? fileAt(path) : address;
  const answer = (options: MultiCacheQueryOptions) =>
    event.respondWith(caches.match(scope + file, options).then((kept) => kept ?? fetch(request)));

  // An article's iframe must follow the host's updates without a visit to the game page.
  if (file === 'embed.html' && !searchParams.has('kiosk')) return;
  if (file === 'relay.txt') {
    event.respondWith(freshOrKept(request));
  } else if (BUILD.files.includes(file)) {
    answer({ cacheName, ignoreVary: true });
    if (isPage) event.waitUntil(tidy());
  } else if (isHashed(file)) {
    // An open game of an older build asks for these.
    answer({ ignoreVary: true });
  } else if (isPage && BUILD.files.includes(path.replace(/\/$/, '.html'))) {
    // Such hosts take a slash off a page's address, or its links would lead a folder too deep.
    // Online the host decides, since it may have a folder of that name.
    const withoutSlash = scope + path.slice(0, -1) + search;
    event.respondWith(fetch(request).catch(() => Response.redirect(withoutSlash)));
  }
});

export {};
