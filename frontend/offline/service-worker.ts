// Keeps each release whole in a cache of its own. A new release takes over as soon as all of it has arrived, but it
// changes only what the next page load gets: a page that is already open finds its own files in the older cache.

declare const self: ServiceWorkerGlobalScope;
declare const RELEASE: {
  name: string;
  /** The page's script. Its hashed name tells one release's page from another's. */
  script: string;
  files: string[];
  /** In development, a reload has to show the last edit. */
  preferNetwork: boolean;
};

const PAGE = "/";

/** The host answers a file that it does not have with the page, and status 200. */
const isFile = (reply: Response) => reply.ok && !reply.headers.get("Content-Type")?.startsWith("text/html");

async function downloadFile(path: string): Promise<Response> {
  let reply = await fetch(path);
  // The browser may have stored such an answer under the file's name.
  if (!isFile(reply)) reply = await fetch(path, { cache: "reload" });
  if (!isFile(reply)) throw new Error(`${path} is missing.`);
  return reply;
}

async function downloadPage(): Promise<Response> {
  const reply = await fetch(PAGE, { cache: "no-cache" });
  if (!(await reply.clone().text()).includes(RELEASE.script)) throw new Error("The page is another release's.");
  return reply;
}

async function install(): Promise<void> {
  const cache = await caches.open(RELEASE.name);
  await Promise.all(RELEASE.files.map(async (path) => cache.put(path, await downloadFile(path))));
  await cache.put(PAGE, await downloadPage());
  await self.skipWaiting();
}

const fromThisRelease = (path: string) => caches.match(path, { cacheName: RELEASE.name, ignoreVary: true });

async function page(request: Request): Promise<Response> {
  const fresh = RELEASE.preferNetwork ? await fetch(request).catch(() => undefined) : undefined;
  return fresh ?? (await fromThisRelease(PAGE)) ?? fetch(request);
}

async function file(request: Request, path: string): Promise<Response> {
  return (await fromThisRelease(path)) ?? (await caches.match(path, { ignoreVary: true })) ?? fetch(request);
}

/** Older releases can go once the only open page is one of this release. */
async function dropOlderReleases(pageScript: string): Promise<void> {
  const pages = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const names = await caches.keys();
  const updating = self.registration.installing ?? self.registration.waiting;
  if (updating || pages.length > 1 || !pageScript.endsWith(RELEASE.script)) return;
  await Promise.all(names.filter((name) => name !== RELEASE.name).map((name) => caches.delete(name)));
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("message", (event) => event.waitUntil(dropOlderReleases(event.data)));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (request.method !== "GET" || origin !== location.origin || /^\/(api|auth)\//.test(pathname)) return;
  if (pathname.startsWith("/assets/") || RELEASE.files.includes(pathname)) event.respondWith(file(request, pathname));
  else if (request.mode === "navigate") event.respondWith(page(request));
});

export {};
