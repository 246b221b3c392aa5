// Keeps a whole copy of one build, for when the network is gone. It is served as sw.js.
//
// Scripts and Python live in folders named by their content, so a page only ever gets those of
// its own build, and a stored one is always right. Pages and patterns keep their names from build
// to build: they come from the network while there is one, so a new build shows at once.

const BUILD = "<build id>";
const PATIENCE_MS = 4000;
const PARALLEL_DOWNLOADS = 6;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const root = worker.registration.scope;
// Several sites may share an origin, and with it the names of caches.
const CACHE_PREFIX = `pylife ${root} `;
const CACHE = CACHE_PREFIX + BUILD;

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(root)) return;
  event.respondWith(isImmutable(request.url) ? storedFirst(request) : networkFirst(request));
});

async function install() {
  const queue = (await filesOfThisBuild()).map(urlOf);
  const cache = await caches.open(CACHE);
  const drain = async () => {
    for (let url = queue.pop(); url; url = queue.pop()) await cache.put(url, await copyOf(url));
  };
  const outcomes = await Promise.allSettled(Array.from({ length: PARALLEL_DOWNLOADS }, drain));
  try {
    for (const outcome of outcomes) if (outcome.status === "rejected") throw outcome.reason;
    await filesOfThisBuild(); // If the site was replaced meanwhile, the copy is of two builds.
  } catch (error) {
    await caches.delete(CACHE);
    throw error;
  }
  await worker.skipWaiting();
}

async function activate() {
  const others = (await caches.keys()).filter((name) => name !== CACHE);
  // The build before stays while a page is open, which may yet want its scripts.
  const isOpen = (await worker.clients.matchAll({ includeUncontrolled: true })).length > 0;
  const earlier = others.filter((name) => name.startsWith(CACHE_PREFIX));
  await Promise.all(earlier.slice(0, isOpen ? -1 : undefined).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @returns {Promise<string[]>} */
async function filesOfThisBuild() {
  const { id, files } = await (await fetch(urlOf("build.json"), { cache: "no-cache" })).json();
  if (id !== BUILD) throw new Error(`The site is now build ${id}, not ${BUILD}.`);
  return files.filter((/** @type {string} */ name) => !name.startsWith(".") && name !== "sw.js");
}

/** @param {string} url */
async function copyOf(url) {
  const response = await (isImmutable(url) ? storedFirst(url) : fetch(url, { cache: "no-cache" }));
  if (!response.ok) throw new Error(`${url}: HTTP ${response.status}`);
  // Some hosts redirect page.html to page, and a page may not be shown from such a response.
  return response.redirected ? new Response(response.body, response) : response;
}

/** @param {Request | string} request */
async function storedFirst(request) {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

/** @param {Request} request */
async function networkFirst(request) {
  const stored = await storedCopy(request.url);
  if (!stored) return fetch(request);
  const fresh = fetch(request, { cache: "no-cache" }).catch(() => undefined);
  /** @type {Promise<undefined>} */
  const tooLate = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([fresh, tooLate]);
  return response && response.status < 500 ? response : stored;
}

/** @param {string} address */
async function storedCopy(address) {
  const path = decodeURIComponent(new URL(address).pathname.slice(new URL(root).pathname.length));
  for (const name of [path, `${path}index.html`, `${path}.html`]) {
    const response = await caches.match(urlOf(name), { cacheName: CACHE, ignoreVary: true });
    if (response) return response;
  }
  return undefined;
}

/** @param {string} name a file's path in the site */
function urlOf(name) {
  return root + name.split("/").map(encodeURIComponent).join("/");
}

/** @param {string} url */
function isImmutable(url) {
  return /^(static|runtime)\/[^/]+\//.test(url.slice(root.length));
}
