// The worker's part of the Python console: a pulse for running code, and a way to learn of Stop.
// pylife/applet/console/stop.py tells what they are for.

import { completePython } from "./boot.js";

/** @import { PyodideAPI } from "pyodide" */

const PULSE_MS = 30;
const TURN_MS = 50;

export class ConsoleDriver {
  #pyodide;
  #console;
  #pulse;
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
    const canReadPermits = isReadable(URL.createObjectURL(new Blob()));
    const { Console } = pyodide.pyimport("pylife.applet.console.console");
    this.#console = Console(host, pyodide.pyimport("pyodide.console"), pyodide.globals, {
      wake: () => {
        this.#turnTimer ||= setInterval(requestTurn, TURN_MS);
      },
      is_revoked: (/** @type {string} */ permit) => canReadPermits && !isReadable(permit),
    });
    this.#pulse = pulse(this.#console.signal);
  }

  /** @param {string} text */
  receive(text) {
    this.#console.receive(text);
  }

  /** Before the applets' turn, which has no pulse: that would slow the engines. */
  giveWay() {
    if (!this.#turnTimer) return;
    this.#pyodide.setInterruptBuffer(/** @type {any} */ (undefined));
    this.#console.give_way();
  }

  resume() {
    if (!this.#turnTimer) return;
    if (this.#console.resume()) this.#pyodide.setInterruptBuffer(this.#pulse);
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
function pulse(signal) {
  let last = 0;
  return {
    get 0() {
      const now = Date.now();
      if (Math.abs(now - last) < PULSE_MS) return 0;
      last = now;
      return signal;
    },
    set 0(_) {},
  };
}

/**
 * A permit is a blob's URL. That the page has revoked one can be seen without waiting for a message.
 * @param {string} permit
 */
function isReadable(permit) {
  try {
    const request = new XMLHttpRequest();
    request.open("GET", permit, false);
    request.send();
    return request.status === 200;
  } catch {
    return false;
  }
}
