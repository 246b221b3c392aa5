// Keeps a whole copy of one build, for when the network is gone. It is served as sw.js.
//
// Scripts and Python live in folders named by their content, so a page only ever gets those of
// its own build, and a stored one is always right. Pages and patterns keep their names from build
// to build: they come from the network while there is one, so a new build shows at once.
//
// Pages and patterns are over a thousand small files, so they are stored as one: offline/<id>.pack
// holds them end to end, and offline/<id>.json says where each is. Every file that is stored thus
// has the build in its name, and a site replaced midway cannot leave a copy of two builds.

/**
 * @typedef {object} Contents
 * @property {string[]} separate the files of the folders that are named by their content
 * @property {Record<string, [start: number, end: number, type: string]>} packed all the others
 */

const BUILD = "<build id>";
const PATIENCE_MS = 4000;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const root = worker.registration.scope;
// Several sites may share an origin, and with it the names of caches.
const CACHE_PREFIX = `pylife ${root} `;
const CACHE = CACHE_PREFIX + BUILD;
const CONTENTS = `${root}offline/${BUILD}.json`;
const PACK = `${root}offline/${BUILD}.pack`;

/** @type {Promise<Contents | undefined> | undefined} */
let storedContents;
/** @type {Promise<Blob | undefined> | undefined} */
let storedPack;

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(root)) return;
  event.respondWith(isImmutable(request.url) ? storedFirst(request) : networkFirst(request));
});

async function install() {
  const cache = await caches.open(CACHE);
  try {
    const contents = await download(CONTENTS);
    /** @type {Contents} */
    const { separate } = await contents.clone().json();
    const pack = (await download(PACK)).body?.pipeThrough(new DecompressionStream("gzip"));
    await Promise.all([
      cache.put(CONTENTS, contents),
      cache.put(PACK, new Response(await new Response(pack).arrayBuffer())),
      ...separate.map(async (name) => cache.put(root + name, await download(root + name))),
    ]);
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

/** @param {string} url */
async function download(url) {
  const response = await storedFirst(url);
  if (!response.ok) throw new Error(`${url}: HTTP ${response.status}`);
  return response;
}

/** @param {Request | string} request */
async function storedFirst(request) {
  return (await stored(request)) ?? fetch(request);
}

/** @param {Request} request */
async function networkFirst(request) {
  const place = await placeInPack(request.url);
  if (!place) return fetch(request);
  const fresh = fetch(request, { cache: "no-cache" }).catch(() => undefined);
  /** @type {Promise<undefined>} */
  const tooLate = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([fresh, tooLate]);
  if (response && response.status < 500) return response;
  storedPack ??= stored(PACK).then((pack) => pack?.blob());
  const body = (await storedPack)?.slice(...place);
  return body ? new Response(body) : fetch(request);
}

/** @param {string} url */
async function placeInPack(url) {
  storedContents ??= stored(CONTENTS).then((contents) => contents?.json());
  const packed = (await storedContents)?.packed ?? {};
  const path = decodeURIComponent(new URL(url).pathname.slice(new URL(root).pathname.length));
  // Some hosts send visitors from page.html to page.
  const name = [path, `${path}index.html`, `${path}.html`].find((n) => Object.hasOwn(packed, n));
  return name === undefined ? undefined : packed[name];
}

/** @param {Request | string} request */
function stored(request) {
  return caches.match(request, { ignoreVary: true });
}

/** @param {string} url */
function isImmutable(url) {
  return /^(static|runtime)\/[^/]+\//.test(url.slice(root.length));
}
