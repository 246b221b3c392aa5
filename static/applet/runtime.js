// The one Python worker that all the applets on a page share, and each applet's line to it.

/** @import { Command, Frame, Input, Result } from "./types.js" */

const IDLE_MS = 2000;
const SILENCE_MS = 15000;
const CRASHES = { most: 3, withinMs: 20000 };

/**
 * @typedef {object} Listener
 * @property {(frame: Frame) => void} onFrame
 * @property {(fraction: number) => void} onLoading Python's download has come this far
 * @property {(restarting: boolean) => void} onCrash Python has lost all that it knew
 * @property {(silent: boolean) => void} onSilence Python has not answered for long, or has again
 */

/**
 * @typedef {object} Python the worker, or what stands in for it
 * @property {(message: any) => void} postMessage
 * @property {((event: any) => unknown) | null} onmessage
 * @property {() => void} terminate
 */

/** @type {Map<number, Channel>} */
const channels = new Map();
/** @type {Python | undefined} */
let worker;
/** @type {number[]} */
let crashTimes = [];
let lastNumber = 0;
let hasStarted = false;
let idleTimer = 0;
let silenceTimer = 0;
let quietSince = 0;
let isSilent = false;

export class Channel {
  #session = ++lastNumber;
  /** @type {Map<number, { resolve(result: any): void, reject(error: Error): void }>} */
  #waiting = new Map();
  /** @type {((news: any) => void) | undefined} hears what the Python console says unasked */
  onNews;

  /** @param {Listener} listener */
  constructor(listener) {
    this.listener = listener;
    channels.set(this.#session, this);
  }

  /**
   * Resolves with the command's result. Rejects with the message for the user, or with an
   * AbortError if a later command stopped this one.
   * @template {Command} Name
   * @param {Name} command
   * @param {Input<Name>} input its arguments, and then any bytes
   * @returns {Promise<Result<Name>>}
   */
  send(command, ...input) {
    const [args = {}, data] = input;
    return new Promise((resolve, reject) => {
      if (!channels.has(this.#session)) throw stopped();
      const request = ++lastNumber;
      const text = JSON.stringify({ session: this.#session, request, command, arguments: args });
      startPython().postMessage({ text, data });
      if (!isAnyWaiting()) quietSince = performance.now();
      this.#waiting.set(request, { resolve, reject });
      expectAnswer();
    });
  }

  close() {
    worker?.postMessage({ text: JSON.stringify({ session: this.#session, command: "close" }) });
    channels.delete(this.#session);
    this.rejectAll(stopped());
    clearTimeout(idleTimer);
    idleTimer = setTimeout(() => channels.size || stopPython(), IDLE_MS);
  }

  get isWaiting() {
    return this.#waiting.size > 0;
  }

  /**
   * @param {any} message
   * @param {Uint8Array} [data]
   */
  receive(message, data) {
    if (message.status) {
      const picture = data && { ...message.picture, data };
      this.listener.onFrame({ status: message.status, picture });
      if (!message.request) return;
    }
    if (message.news) this.onNews?.(message.news);
    const promise = this.#waiting.get(message.request);
    this.#waiting.delete(message.request);
    if (message.stopped) promise?.reject(stopped());
    else if (message.error) promise?.reject(new Error(message.error));
    // A frame may carry a reply, but the bytes are then the picture's.
    else promise?.resolve(message.status ? message.result : (data ?? message.result));
  }

  /** @param {Error} error */
  rejectAll(error) {
    for (const { reject } of this.#waiting.values()) reject(error);
    this.#waiting.clear();
  }
}

export function stopped() {
  return new DOMException("Stopped by a later command.", "AbortError");
}

/** @param {unknown} error */
export function wasStopped(error) {
  return error instanceof DOMException && error.name === "AbortError";
}

export function startPython() {
  if (worker) return worker;
  const started = newWorker();
  worker = started;
  started.onmessage = ({ data }) => started === worker && receive(data);
  started.onerror = (event) => {
    event.preventDefault();
    if (hasStarted) restartPython();
    else fail(`Python could not start: ${event.message || "its worker's scripts did not load"}.`);
  };
  started.postMessage({ lock: `pylife-${Math.random()}` });
  return started;
}

/** @param {Python} python one that runs elsewhere, as a notebook's kernel does, so none is started */
export function attachPython(python) {
  worker = python;
  python.onmessage = ({ data }) => receive(data);
}

/** Replaces the worker. Each applet then puts its board back. */
export function restartPython() {
  const now = performance.now();
  crashTimes = [...crashTimes.filter((time) => now - time < CRASHES.withinMs), now];
  const restarting = crashTimes.length <= CRASHES.most;
  stopPython();
  for (const channel of channels.values()) {
    channel.rejectAll(new DOMException("Python stopped unexpectedly.", "AbortError"));
    channel.listener.onCrash(restarting);
  }
}

function newWorker() {
  const url = new URL("../worker/main.js", import.meta.url);
  if (url.origin === self.origin) return new Worker(url, { type: "module" });
  // A worker's own script has to be of the page's origin; what it imports does not.
  const script = new Blob([`import ${JSON.stringify(url.href)};`], { type: "text/javascript" });
  return new Worker(URL.createObjectURL(script), { type: "module" });
}

function stopPython() {
  worker?.terminate();
  worker = undefined;
  hasStarted = false;
  heard();
}

/** @param {string} message */
function fail(message) {
  stopPython();
  for (const channel of channels.values()) channel.rejectAll(new Error(message));
}

/** @param {any} data */
function receive(data) {
  heard();
  if (data.text) {
    const message = JSON.parse(data.text);
    channels.get(message.session)?.receive(message, data.data);
  } else if (data.holding) {
    const holder = worker;
    navigator.locks.request(data.holding, () => holder === worker && restartPython());
  } else if (data.started) hasStarted = true;
  else if (data.failed) fail(data.failed);
  else if (data.crashed) restartPython();
  else for (const { listener } of channels.values()) listener.onLoading(data.loaded);
  expectAnswer();
}

function isAnyWaiting() {
  for (const channel of channels.values()) if (channel.isWaiting) return true;
  return false;
}

/** One timer that sets itself again costs less than a new one for each message. */
function expectAnswer(delay = SILENCE_MS) {
  if (silenceTimer || !hasStarted) return;
  silenceTimer = setTimeout(() => {
    silenceTimer = 0;
    const waiting = [...channels.values()].filter((channel) => channel.isWaiting);
    const left = quietSince + SILENCE_MS - performance.now();
    if (!waiting.length) return;
    if (left > 0) return expectAnswer(left);
    isSilent = true;
    for (const { listener } of waiting) listener.onSilence(true);
  }, delay);
}

function heard() {
  quietSince = performance.now();
  if (isSilent) for (const { listener } of channels.values()) listener.onSilence(false);
  isSilent = false;
}

/**
 * The user has seen any failure already, so a caller who does not wait is not at fault.
 * @template T
 * @param {Promise<T>} promise
 */
export function handled(promise) {
  promise.catch(() => {});
  return promise;
}
