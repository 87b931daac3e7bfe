// Serves one whole build from its own cache. A new build waits beside it until the player accepts the update.

/** @type {{ id: string, files: Record<string, string>, languages: string[] } | null} Filled in by sealing. */
const build = JSON.parse("null");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Copies of the app under other paths of this origin have caches too.
const prefix = `pocket-duels ${worker.registration.scope} `;
const cacheName = prefix + build?.id;

/** @param {RequestInfo} request */
const cached = (request) => caches.match(request, { cacheName, ignoreVary: true });

/** Stores the whole build or none of it, unless it is all there already. */
async function fill() {
  if (!build) return;
  const files = Object.entries(build.files);
  const held = await Promise.all(["./", ...files.map(([file]) => file)].map(cached));
  if (held.every(Boolean)) return;
  // "no-cache" asks the host about each file, whatever its max-age, and downloads only what has changed.
  const page = await fetch("./", { cache: "no-cache" });
  const html = await page.text();
  if (!html.includes(build.id)) throw new Error("The page belongs to another build.");
  const cache = await caches.open(cacheName);
  await cache.addAll(files.map(([file, integrity]) => new Request(file, { cache: "no-cache", integrity })));
  // A copy, because a response that was redirected cannot answer a navigation.
  await cache.put("./", new Response(html, { headers: page.headers }));
}

/** The browser or the player can empty the cache. If the host has moved on since, only the new build can be had. */
const refill = () => fill().catch(() => worker.registration.waiting?.postMessage("take over"));

/** Only a language in use is stored. */
async function keepLanguage(/** @type {string} */ tag) {
  const file = build?.languages.find((file) => file.startsWith(`languages/${tag}.`));
  if (file && !(await cached(file))) await (await caches.open(cacheName)).add(file);
}

const otherBuilds = async () => (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== cacheName);

async function install() {
  await fill();
  if (!build || (await otherBuilds()).length === 0) await worker.skipWaiting();
}

async function activate() {
  await Promise.all((await otherBuilds()).map((name) => caches.delete(name)));
  await (build ? worker.clients.claim() : retire());
}

/** A development server has taken this address: get out of its way. */
async function retire() {
  await worker.registration.unregister();
  for (const tab of await worker.clients.matchAll({ type: "window" })) tab.navigate(tab.url.split("#")[0]);
}

/** @param {Request} request */
async function answer(request) {
  const isPage = request.url.replace(/(index\.html)?([?#].*)?$/, "") === worker.registration.scope;
  return (await cached(isPage ? "./" : request)) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => {
  if (event.data.language) return event.waitUntil(keepLanguage(event.data.language).catch(() => {}));
  event.waitUntil(event.data === "take over" ? fill().then(() => worker.skipWaiting()) : refill());
});
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
