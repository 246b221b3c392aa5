// Starts Python in a worker. pylife/site/runtime.py tells what is in each pack.

import { platform, pyodideRoot } from "../build.js";
import { Downloads, downloadNow, urlOf } from "./downloads.js";

/** @typedef {import("pyodide").PyodideAPI} PyodideAPI */

const WASM = "pyodide.asm.wasm";
const WHOLE_STDLIB = "python_stdlib.zip";
const BOOT_FILES = [WASM, "pyodide.js", "pyodide.asm.js", "stdlib.pack", "pylife.pack"];
const EMPTY_WASM = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0);

/** @type {WeakMap<PyodideAPI, Promise<void>>} */
const completions = new WeakMap();

/**
 * A running Python in which `pylife` can be imported. Rejects with a message for the user.
 * @param {(fraction: number) => void} onProgress the share of the bytes that have arrived
 * @returns {Promise<PyodideAPI>}
 */
export async function bootPython(onProgress) {
  try {
    requireWebAssembly();
    const downloads = new Downloads(BOOT_FILES, onProgress);
    return await downloads.watch(boot(downloads));
  } catch (error) {
    throw explained("Python could not start", error);
  }
}

/**
 * Adds what the console needs: the whole standard library, the catalog's files and micropip.
 * The work is done once, or again after a failure.
 * @param {PyodideAPI} pyodide
 * @returns {Promise<void>}
 */
export function completePython(pyodide) {
  let completion = completions.get(pyodide);
  if (!completion) {
    completion = complete(pyodide).catch((error) => {
      completions.delete(pyodide);
      throw explained("The rest of Python could not be loaded", error);
    });
    completions.set(pyodide, completion);
  }
  return completion;
}

/** @param {Downloads} downloads */
async function boot(downloads) {
  const [wasm, { loadPyodide }, emscripten, stdlib, pylife] = await Promise.all([
    downloads.wasm(WASM),
    downloads.script("pyodide.js"),
    downloads.script("pyodide.asm.js"),
    downloads.pack("stdlib.pack"),
    downloads.pack("pylife.pack"),
  ]);
  const pyodide = await handingOver(wasm, stdlib, () =>
    loadPyodide({
      indexURL: pyodideRoot.href,
      packageBaseUrl: pyodideRoot.href,
      stdLibURL: urlOf("stdlib.pack"),
      lockFileContents: { info: platform, packages: {} },
      createPyodideModule: emscripten.default,
    }),
  );
  const startup = startupModule(pyodide);
  startup.finish(downloadNow);
  startup.install_pack(pylife);
  return pyodide;
}

/**
 * Runs Pyodide's loader on files that we already have. The loader only takes URLs, a strict
 * Content-Security-Policy forbids blob: ones, and it never settles if instantiation fails. So
 * the two functions that it calls are stood in for while it runs.
 * @param {WebAssembly.Module} module
 * @param {ArrayBuffer} stdlib
 * @param {() => Promise<PyodideAPI>} load
 * @returns {Promise<PyodideAPI>}
 */
async function handingOver(module, stdlib, load) {
  const { fetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  globalThis.fetch = async (url, options) => {
    if (String(url) === urlOf(WASM)) return new Response();
    return String(url) === urlOf("stdlib.pack") ? new Response(stdlib) : fetch(url, options);
  };
  try {
    return await new Promise((resolve, reject) => {
      WebAssembly.instantiateStreaming = async (_, imports) => {
        const instance = WebAssembly.instantiate(module, imports);
        instance.catch(reject);
        return { module, instance: await instance };
      };
      load().then(resolve, reject);
    });
  } finally {
    globalThis.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}

/** @param {PyodideAPI} pyodide */
async function complete(pyodide) {
  const startup = startupModule(pyodide);
  const downloads = new Downloads(["console.pack", "postponed.pack", WHOLE_STDLIB]);
  const [extras, postponed, stdlib] = await downloads.watch(
    Promise.all([
      downloads.pack("console.pack"),
      downloads.pack("postponed.pack"),
      startup.is_trimmed() ? downloads.bytes(WHOLE_STDLIB) : null,
    ]),
  );
  if (stdlib) startup.install_library(stdlib);
  startup.install_postponed(postponed);
  startup.install_pack(extras);
  pyodide.pyimport("asyncio"); // Here, outside any task, so that all later code finds its loop.
}

/**
 * The module pylife/site/in_pyodide/startup.py.
 * @param {PyodideAPI} pyodide
 */
function startupModule(pyodide) {
  return pyodide.pyimport("sitecustomize");
}

function requireWebAssembly() {
  if (typeof WebAssembly !== "object") {
    throw new Error("WebAssembly is switched off in this browser");
  }
  try {
    new WebAssembly.Module(EMPTY_WASM);
  } catch {
    throw new Error(
      "WebAssembly is blocked; this page's Content-Security-Policy needs 'wasm-unsafe-eval'",
    );
  }
}

/**
 * @param {string} what
 * @param {unknown} error
 */
function explained(what, error) {
  const cause = error instanceof Object && "message" in error ? error.message : error;
  return new Error(`${what}: ${String(cause).trim().split("\n").at(-1)}.`, { cause: error });
}
