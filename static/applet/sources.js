// Getting a pattern's bytes: from the catalog, from a URL or from the user's disk.

import { siteRoot } from "../build.js";

/** @import { CatalogEntry } from "./types.js" */

/** As MAX_FILE_BYTES in pylife/core/limits.py, so that a larger file is never even read. */
const MOST_MEGABYTES = 64;
const STALL_MS = 20000;

/** @type {Promise<CatalogEntry[]> | undefined} */
let entries;

export function catalog() {
  entries ??= fetchBytes(new URL("catalog/index.brief.json", siteRoot))
    .then((bytes) => JSON.parse(new TextDecoder().decode(bytes)))
    .catch((error) => {
      entries = undefined;
      throw error instanceof SyntaxError ? new Error("The catalog's index is damaged.") : error;
    });
  return entries;
}

/** @param {string} slug */
export async function fromCatalog(slug) {
  const entry = (await catalog()).find((other) => other.slug === slug);
  if (!entry) throw new Error(`The catalog has no pattern called "${slug.slice(0, 80)}".`);
  return { entry, data: await fetchBytes(new URL(entry.data, siteRoot)) };
}

/** @param {URL} url */
export async function fetchBytes(url) {
  const name = fileName(url) ?? "The pattern";
  // Not by fetch, which a page's security policy may keep from data: URLs.
  const inline = /^data:[^,]*;base64,(.*)/s.exec(url.href);
  if (inline) return Uint8Array.from(atob(inline[1]), (letter) => letter.charCodeAt(0));
  const stall = new AbortController();
  let timer = 0;
  const stillAlive = () => {
    clearTimeout(timer);
    timer = setTimeout(() => stall.abort(), STALL_MS);
  };
  stillAlive();
  try {
    const response = await fetch(url, { signal: stall.signal });
    if (!response.ok) throw new Error(`${name} could not be loaded: HTTP ${response.status}.`);
    return await readBody(response, name, stillAlive);
  } catch (error) {
    if (stall.signal.aborted) throw new Error(`${name} could not be loaded: the server is silent.`);
    if (!(error instanceof TypeError)) throw error;
    const elsewhere = url.origin === self.origin ? "" : ", or its site does not share it (CORS)";
    throw new Error(
      `${name} could not be loaded: the connection failed or was cut off${elsewhere}.`,
    );
  } finally {
    clearTimeout(timer);
  }
}

/** @param {Blob} file */
export async function fileBytes(file) {
  checkSize(file.size, file instanceof File ? file.name : "The file");
  return new Uint8Array(await file.arrayBuffer());
}

/** @param {URL} url */
export function fileName(url) {
  return url.pathname.startsWith("/") ? url.pathname.split("/").at(-1) || undefined : undefined;
}

/**
 * @param {Response} response
 * @param {string} name
 * @param {() => void} onChunk
 */
async function readBody(response, name, onChunk) {
  const reader = response.body?.getReader();
  const chunks = [];
  let size = 0;
  for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
    onChunk();
    chunks.push(part.value);
    size += part.value.length;
    if (size > MOST_MEGABYTES << 20) await reader?.cancel();
  }
  checkSize(size, name);
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

/**
 * @param {number} size
 * @param {string} name
 */
function checkSize(size, name) {
  if (size > MOST_MEGABYTES << 20) {
    throw new Error(`${name} is too large: the limit is ${MOST_MEGABYTES} MB.`);
  }
}
