// Fetches the files that Python is made of, and says plainly what is wrong with one that fails.

import { packRoot, pyodideRoot, sizes } from "../build.js";

const PATIENCE_SECONDS = 30;

/** @param {string} name */
export function urlOf(name) {
  return new URL(name, name.endsWith(".pack") ? packRoot : pyodideRoot).href;
}

/** A set of files that arrive together: it reports their progress and notices when they stall. */
export class Downloads {
  #received = 0;
  #total;
  #onProgress;
  #abort = new AbortController();
  #lastNews = performance.now();

  /**
   * @param {string[]} names
   * @param {(fraction: number) => void} onProgress
   */
  constructor(names, onProgress = () => {}) {
    this.#total = names.reduce((sum, name) => sum + sizeOf(name), 0);
    this.#onProgress = onProgress;
  }

  /**
   * Settles as `work` does, or rejects once nothing has happened for a long while.
   * @template T
   * @param {Promise<T>} work
   * @returns {Promise<T>}
   */
  async watch(work) {
    let timer = 0;
    const stalled = new Promise((_, reject) => {
      timer = setInterval(() => {
        if (performance.now() - this.#lastNews < PATIENCE_SECONDS * 1000) return;
        reject(new Error(`nothing has arrived for ${PATIENCE_SECONDS} seconds`));
      }, 1000);
    });
    try {
      return await Promise.race([work, stalled]);
    } finally {
      clearInterval(timer);
      this.#abort.abort();
    }
  }

  /** @param {string} name */
  async bytes(name) {
    const chunks = await this.#read(name, await this.#request(name));
    return new Uint8Array(await new Blob(chunks).arrayBuffer());
  }

  /**
   * The zip inside a pack.
   * @param {string} name
   */
  async pack(name) {
    const chunks = await this.#read(name, await this.#request(name));
    const packed = new ReadableStream({
      start(stream) {
        for (const chunk of chunks) stream.enqueue(chunk);
        stream.close();
      },
    });
    const zip = new Response(packed.pipeThrough(new DecompressionStream("gzip")));
    return zip.arrayBuffer().catch(() => fail(name, "is damaged"));
  }

  /**
   * A WebAssembly module, compiled while it arrives.
   * @param {string} name
   */
  async wasm(name) {
    const response = await this.#request(name);
    const compiling = WebAssembly.compileStreaming(labelledAsWasm(response.clone()));
    compiling.catch(() => {}); // A fault of the download, found next, is the better explanation.
    await this.#read(name, response);
    return compiling.catch((error) => fail(name, `does not compile (${error.message})`));
  }

  /**
   * An ES module. A failed import does not tell why, so the file is then looked at.
   * @param {string} name
   */
  async script(name) {
    try {
      const module = await import(urlOf(name));
      this.#count(sizeOf(name));
      return module;
    } catch (error) {
      const response = await this.#request(name);
      const type = response.headers.get("Content-Type") ?? "no type";
      if (!type.includes("javascript")) fail(name, `is served as ${type}, not as JavaScript`);
      await this.#read(name, response);
      return fail(name, `could not be run (${error})`);
    }
  }

  /** @param {string} name */
  async #request(name) {
    const response = await fetch(urlOf(name), { signal: this.#abort.signal }).catch(() =>
      fail(name, "could not be fetched: the network is down, or this page may not reach it"),
    );
    if (response.status === 404) {
      fail(name, "is missing (HTTP 404); if the site has just been updated, reload the page");
    }
    if (!response.ok) fail(name, `was refused (HTTP ${response.status})`);
    return response;
  }

  /**
   * @param {string} name
   * @param {Response} response
   */
  async #read(name, response) {
    /** @type {Uint8Array<ArrayBuffer>[]} */
    const chunks = [];
    const collector = new WritableStream({
      write: (chunk) => {
        this.#count(chunk.length);
        chunks.push(chunk);
      },
    });
    await response.body?.pipeTo(collector).catch(() => fail(name, "was cut off"));
    const length = chunks.reduce((sum, chunk) => sum + chunk.length, 0);
    if (length === sizeOf(name)) return chunks;
    if (response.headers.get("Content-Type")?.startsWith("text/html")) {
      fail(name, "is missing: the server sent a web page in its place");
    }
    const fault = length < sizeOf(name) ? "was cut off" : "is damaged";
    return fail(name, `${fault} (${length} bytes instead of ${sizeOf(name)})`);
  }

  /** @param {number} bytes */
  #count(bytes) {
    if (this.#abort.signal.aborted) return;
    const percent = () => Math.floor((100 * this.#received) / this.#total);
    const before = percent();
    this.#received = Math.min(this.#received + bytes, this.#total);
    this.#lastNews = performance.now();
    if (percent() > before) this.#onProgress(this.#received / this.#total);
  }
}

/**
 * The bytes of a file, fetched without yielding, for when Python is in the middle of an import.
 * @param {string} name
 */
export function downloadNow(name) {
  const request = new XMLHttpRequest();
  request.open("GET", urlOf(name), false);
  request.responseType = "arraybuffer";
  request.send();
  const bytes = new Uint8Array(request.response);
  if (bytes.length !== sizeOf(name)) fail(name, `did not arrive whole (HTTP ${request.status})`);
  return bytes;
}

/**
 * Some hosts mislabel WebAssembly. A rightly labelled response is kept as it is, because only
 * then does the browser cache the compiled code.
 * @param {Response} response
 */
function labelledAsWasm(response) {
  const type = "application/wasm";
  if (response.headers.get("Content-Type") === type) return response;
  return new Response(response.body, { headers: { "Content-Type": type } });
}

/** @param {string} name */
function sizeOf(name) {
  return sizes[name] ?? 0;
}

/**
 * @param {string} name
 * @param {string} fault
 * @returns {never}
 */
function fail(name, fault) {
  throw new Error(`${name} ${fault}`);
}
