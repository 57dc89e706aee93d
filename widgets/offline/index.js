// The service worker. It keeps all of one release, so that the site opens with no network.
// rolling_huckepack/site/building.py puts the list of files in front of it.

/**
 * TypeScript's own types for a service worker cannot be loaded beside those for a page.
 * @typedef {(event: { data: unknown, request: Request, waitUntil(work: Promise<unknown>): void,
 *   respondWith(response: Promise<Response>): void }) => unknown} Listener
 * @typedef {Record<"oninstall" | "onactivate" | "onmessage" | "onfetch", Listener> & {
 *   site: { version: string, release: string, files: string[] }, registration: ServiceWorkerRegistration,
 *   clients: { claim(): Promise<void>, matchAll(): Promise<unknown[]> }, skipWaiting(): Promise<void> }} Scope
 */
const worker = /** @type {Scope} */ (/** @type {unknown} */ (self));
const { version, release, files } = worker.site;
const OURS = `rolling-huckepack ${worker.registration.scope} `;

/** Keeps all of a release or none of it, so a host that is halfway through an upload changes nothing. */
async function install() {
  const cache = await caches.open(OURS + version);
  const keep = async (/** @type {string} */ name) => {
    const response = await fetch(name, { cache: name.startsWith(release) ? "default" : "reload" });
    const content = await response.blob();
    if (!response.ok || (name.endsWith(".html") && !(await content.text()).includes(release)))
      throw new Error(`${name} is not of this release.`);
    // A new response, since a browser shows no page that it has kept from behind a redirection.
    await cache.put(name, new Response(content));
  };
  await Promise.all(files.map(keep));
  await worker.skipWaiting();
}

/** Answers from the cache, also for a tab that is still open on the release before. @param {Request} request */
async function answer(request) {
  const address = request.url.replace(/[?#].*/, "");
  const cache = await caches.open(OURS + version);
  for (const name of [address, `${address}index.html`, `${address}.html`]) {
    const found = await cache.match(name);
    if (found) return found;
  }
  return (address.includes("/release-") && (await caches.match(address))) || fetch(request);
}

/** Deletes the releases before this one, once no other tab can be using them. */
async function tidy() {
  if ((await worker.clients.matchAll()).length > 1) return;
  const names = (await caches.keys()).filter((name) => name.startsWith(OURS)); // the oldest first
  for (const name of names.slice(0, names.indexOf(OURS + version))) await caches.delete(name);
}

worker.oninstall = (event) => event.waitUntil(install());
worker.onactivate = (event) => event.waitUntil(worker.clients.claim());
worker.onmessage = (event) => event.data === release && event.waitUntil(tidy());
worker.onfetch = (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
};
