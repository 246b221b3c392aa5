// The worker's part of the Python console: a periodic signal, and a way to learn of Stop.
// pylife/applet/console/stop.py tells what they are for.

import { completePython } from "./boot.js";

/** @import { PyodideAPI } from "pyodide" */

const SIGNAL_MS = 30;
const TURN_MS = 50;

export class ConsoleDriver {
  #pyodide;
  #console;
  #interruptBuffer;
  #turnTimer = 0;

  /**
   * @param {PyodideAPI} pyodide
   * @param {unknown} host
   * @param {() => void} requestTurn
   */
  static async open(pyodide, host, requestTurn) {
    await completePython(pyodide);
    return new ConsoleDriver(pyodide, host, requestTurn);
  }

  /**
   * @param {PyodideAPI} pyodide
   * @param {unknown} host
   * @param {() => void} requestTurn
   */
  constructor(pyodide, host, requestTurn) {
    this.#pyodide = pyodide;
    // A security policy may forbid reading blobs. Then only waiting code hears of Stop.
    const canReadTokens = isReadable(URL.createObjectURL(new Blob()));
    const { Console } = pyodide.pyimport("pylife.applet.console.console");
    this.#console = Console(host, pyodide.pyimport("pyodide.console"), pyodide.globals, {
      start_turns: () => {
        this.#turnTimer ||= setInterval(requestTurn, TURN_MS);
      },
      is_revoked: (/** @type {string} */ token) => canReadTokens && !isReadable(token),
    });
    this.#interruptBuffer = periodicSignal(this.#console.signal);
  }

  /** @param {string} text */
  receive(text) {
    this.#console.receive(text);
  }

  /** Before the applets' turn, which gets no signals: they would slow the engines. */
  beforeTurn() {
    if (!this.#turnTimer) return;
    this.#pyodide.setInterruptBuffer(/** @type {any} */ (undefined));
    this.#console.before_turn();
  }

  afterTurn() {
    if (!this.#turnTimer) return;
    if (this.#console.after_turn()) this.#pyodide.setInterruptBuffer(this.#interruptBuffer);
    else {
      clearInterval(this.#turnTimer);
      this.#turnTimer = 0;
    }
  }
}

/**
 * Stands in for the shared memory in which Pyodide looks for signals, which a static site lacks.
 * @param {number} signal
 * @returns {any}
 */
function periodicSignal(signal) {
  let last = 0;
  return {
    get 0() {
      const now = Date.now();
      if (Math.abs(now - last) < SIGNAL_MS) return 0;
      last = now;
      return signal;
    },
    set 0(_) {},
  };
}

/**
 * A cancellation token is a blob's URL, so a busy worker can see that the page has revoked it.
 * @param {string} token
 */
function isReadable(token) {
  try {
    const request = new XMLHttpRequest();
    request.open("GET", token, false);
    request.send();
    return request.status === 200;
  } catch {
    return false;
  }
}
