// Serves one whole build from its own cache. A new build waits beside it until the player accepts the update.

/** @type {{ id: string, files: string[] } | null} Filled in when a build is sealed. */
const build = JSON.parse("null");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Copies of the app under other paths of this origin have caches too.
const prefix = `pocket-duels ${worker.registration.scope} `;
const cacheName = prefix + build?.id;

/** @param {NonNullable<typeof build>} wanted */
async function precache(wanted) {
  const page = await fetch("./", { cache: "no-cache" });
  const html = await page.text();
  if (!html.includes(wanted.id)) throw new Error("The page belongs to another build.");
  const cache = await caches.open(cacheName);
  await cache.addAll(wanted.files);
  // A copy, because a response that was redirected cannot answer a navigation.
  await cache.put("./", new Response(html, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
}

async function dropOtherBuilds() {
  const stale = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== cacheName);
  await Promise.all(stale.map((name) => caches.delete(name)));
}

/** A development server has taken this address: get out of its way. */
async function retire() {
  await worker.registration.unregister();
  for (const tab of await worker.clients.matchAll({ type: "window" })) tab.navigate(tab.url.split("#")[0]);
}

/** @param {Request} request */
async function answer(request) {
  const isPage = request.url.replace(/(index\.html)?([?#].*)?$/, "") === worker.registration.scope;
  return (await caches.match(isPage ? "./" : request, { cacheName, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(build ? precache(build) : worker.skipWaiting()));
worker.addEventListener("activate", (event) => {
  event.waitUntil(dropOtherBuilds().then(() => (build ? worker.clients.claim() : retire())));
});
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
