// Keeps a whole copy of one build, for when the network is gone. It is served as sw.js.
//
// Scripts and Python live in folders named by their content, so a page only ever gets those of
// its own build, and a stored one is always right. Pages and patterns keep their names from build
// to build: they come from the network while there is one, so a new build shows at once.
//
// Pages and patterns are over a thousand small files, so they are stored as one: offline/<id>.pack
// holds them end to end, and offline/<id>.json says where each is. Every file that is stored thus
// has the build in its name, and a site replaced midway cannot leave a copy of two builds.

/** @typedef {[start: number, end: number, type: string]} Place where a file is in the pack */
/**
 * @typedef {object} Contents
 * @property {Record<string, string>} separate the SHA-256 of each file in those named folders
 * @property {Record<string, Place>} packed all the others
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
    const contents = await fetch(CONTENTS);
    /** @type {Contents} */
    const { separate } = await contents.clone().json();
    const pack = (await fetch(PACK)).body?.pipeThrough(new DecompressionStream("gzip"));
    await Promise.all([
      cache.put(CONTENTS, contents),
      cache.put(PACK, new Response(await new Response(pack).arrayBuffer())),
      ...Object.entries(separate).map(async ([name, hash]) =>
        cache.put(root + name, await verified(root + name, hash)),
      ),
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

/**
 * The file with this hash. Some hosts answer a missing file with the home page and "200 OK", and
 * that may linger in the browser's caches.
 * @param {string} url
 * @param {string} hash
 */
async function verified(url, hash) {
  for (const get of [() => storedFirst(url), () => fetch(url, { cache: "reload" })]) {
    const response = await get();
    if (response.ok && (await sha256(response.clone())) === hash) return response;
  }
  throw new Error(`${url} is missing, or is not what the site was built with.`);
}

/** @param {Response} response */
async function sha256(response) {
  const bytes = new Uint8Array(await crypto.subtle.digest("SHA-256", await response.arrayBuffer()));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @param {Request | string} request */
async function storedFirst(request) {
  return (await stored(request)) ?? fetch(request);
}

/** @param {Request} request */
async function networkFirst(request) {
  const place = await placeInPack(request.url);
  if (!place) return request.mode === "navigate" ? unknownPage(request) : fetch(request);
  const fresh = fetch(request, { cache: "no-cache" }).catch(() => undefined);
  /** @type {Promise<undefined>} */
  const tooLate = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([fresh, tooLate]);
  if (response && response.status < 500) return response;
  return (await fromPack(place, 200)) ?? fetch(request);
}

/** @param {Request} request for a page that this build does not have */
async function unknownPage(request) {
  try {
    return await fetch(request);
  } catch {
    const place = await placeInPack(`${root}404.html`);
    return (place && (await fromPack(place, 404))) ?? Response.error();
  }
}

/**
 * @param {Place} place
 * @param {number} status
 */
async function fromPack(place, status) {
  storedPack ??= stored(PACK).then((pack) => pack?.blob());
  const body = (await storedPack)?.slice(...place);
  return body && new Response(body, { status });
}

/** @param {string} url */
async function placeInPack(url) {
  storedContents ??= stored(CONTENTS).then((contents) => contents?.json());
  const packed = (await storedContents)?.packed ?? {};
  const path = decoded(new URL(url).pathname.slice(new URL(root).pathname.length));
  // Some hosts send visitors from page.html to page.
  const name = [path, `${path}index.html`, `${path}.html`].find((n) => Object.hasOwn(packed, n));
  return name === undefined ? undefined : packed[name];
}

/** @param {string} path in which a "%" may be a typing error */
function decoded(path) {
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}

/** @param {Request | string} request */
async function stored(request) {
  // Our own copy is known to be right. An earlier build's is for the pages that are still open.
  const own = await caches.match(request, { ignoreVary: true, cacheName: CACHE });
  return own ?? caches.match(request, { ignoreVary: true });
}

/** @param {string} url */
function isImmutable(url) {
  return /^(static|runtime)\/[^/]+\//.test(url.slice(root.length));
}
