// Sends commands to pylife/applet/console/console.py one at a time, and stops them.

import { restartPython, wasStopped } from "../../applet/runtime.js";

/** @import { Player } from "../../applet/player.js" */
/** @import { Status } from "../../applet/types.js" */
/** @import { Log, Run } from "./log.js" */

/** After Stop, Python is restarted if it is silent for so long, or has not stopped in so long. */
const STOP_TIMEOUT_MS = { silent: 4000, total: 12_000 };
const LOST = "The board and its undo history are kept, but variables are gone.\n";
const FORCED = `The code could not be interrupted, so Python was restarted. ${LOST}`;
const CRASHED = `Python stopped, as very deep recursion can make it, and was restarted. ${LOST}`;

export class Runner {
  #player;
  #log;
  #onChange;
  /** @type {string[]} the command that is running, then those entered meanwhile */
  #queue = [];
  /** Tasks can outlive the command that started them. */
  #hasTasks = false;
  /** @type {Promise<void> | undefined} */
  #opening;
  #isOpen = false;
  /** A cancellation token: a blob's URL, which Stop revokes and even a busy worker can check. */
  #token = newToken();
  #stopTimer = 0;
  #stopDeadline = 0;
  #wasForced = false;
  /** @type {{ copy?: Player["backup"]["latest"], status?: Status }} the board when the last command began */
  #before = {};

  /**
   * @param {Player} player
   * @param {Log} log
   * @param {() => void} onChange
   * @param {AbortSignal} signal
   */
  constructor(player, log, onChange, signal) {
    this.#player = player;
    this.#log = log;
    this.#onChange = onChange;
    player.channel.onNews = (news) => this.#onNews(news);
    player.addEventListener("restarted", () => this.#afterRestart(), { signal });
    signal.addEventListener("abort", () => this.stop());
  }

  get isBusy() {
    return this.#queue.length > 0 || this.#hasTasks;
  }

  get isStopping() {
    return this.#stopTimer !== 0;
  }

  get activity() {
    if (this.isStopping) return "Stopping…";
    if (this.#opening && !this.#isOpen) return "Loading the rest of Python…";
    if (this.#queue.length > 1) return `Running, with ${this.#queue.length - 1} more to come…`;
    return this.#hasTasks && !this.#queue.length ? "Running in the background…" : "";
  }

  /** Has the worker load the console, unless it has. A failure is shown, and tried again later. */
  prepare() {
    this.#opening ??= this.#player
      .ask("console.open")
      .then(
        () => {
          this.#isOpen = true;
        },
        (error) => {
          this.#opening = undefined;
          if (!wasStopped(error)) this.#log.write([["error", `${error.message}\n`]]);
        },
      )
      .finally(this.#onChange);
    this.#onChange();
    return this.#opening;
  }

  /** @param {string} source */
  run(source) {
    if (this.#queue.push(source) === 1) this.#workThroughQueue();
    this.#onChange();
  }

  /**
   * @param {string} line
   * @returns {Promise<{ word: string, found: string[] }>}
   */
  async complete(line) {
    const nothing = { word: "", found: [] };
    if (!this.#queue.length) await this.#opening;
    if (!this.#isOpen || this.#queue.length) return nothing;
    return this.#player.ask("console.complete", { line }).catch(() => nothing);
  }

  stop() {
    if (!this.isBusy || this.isStopping) return;
    this.#queue.splice(1);
    URL.revokeObjectURL(this.#token);
    this.#token = newToken();
    if (this.#isOpen) {
      this.#player.ask("console.stop").catch(() => {});
      this.#stopDeadline = performance.now() + STOP_TIMEOUT_MS.total;
      this.#scheduleRestart();
    }
    this.#onChange();
  }

  async #workThroughQueue() {
    while (this.#queue.length) {
      await this.#send(this.#queue[0]);
      this.#queue.shift();
      this.#log.finish();
      if (!this.#hasTasks) this.#cancelRestart();
      this.#onChange();
    }
  }

  /** @param {string} source */
  async #send(source) {
    const token = this.#token;
    this.#log.begin(source);
    await this.prepare();
    await this.#player.backup.flush(); // the copy that a restart would bring back
    this.#before = { copy: this.#player.backup.latest, status: this.#player.status };
    if (token !== this.#token) this.#log.write([["note", "Stopped before it began.\n"]]);
    if (token !== this.#token || !this.#isOpen) return;
    try {
      await this.#player.ask("console.run", { source, token });
    } catch {
      this.#queue.splice(1);
      this.#notePythonLost();
    }
  }

  /** @param {{ output: Run[], png?: string, busy: boolean }} news */
  #onNews({ output, png, busy }) {
    this.#log.write(output);
    if (png) this.#log.showPicture(Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0)));
    if (this.isStopping) this.#scheduleRestart();
    if (busy === this.#hasTasks) return;
    this.#hasTasks = busy;
    if (!busy) this.#cancelRestart();
    if (!this.isBusy) this.#log.finish();
    this.#onChange();
  }

  #scheduleRestart() {
    clearTimeout(this.#stopTimer);
    const wait = Math.min(STOP_TIMEOUT_MS.silent, this.#stopDeadline - performance.now());
    this.#stopTimer = setTimeout(() => this.#forceRestart(), wait);
  }

  #cancelRestart() {
    clearTimeout(this.#stopTimer);
    this.#stopTimer = 0;
  }

  #forceRestart() {
    const [player, { copy, status }] = [this.#player, this.#before];
    // Recovery runs the copy to the generation on the screen, which may be another pattern's now.
    if (copy === player.backup.latest && status?.revision !== player.status?.revision) {
      player.status = status;
    }
    this.#wasForced = true;
    restartPython();
    this.#notePythonLost();
  }

  #notePythonLost() {
    if (this.#isOpen) this.#log.write([["note", this.#wasForced ? FORCED : CRASHED]]);
    this.#isOpen = this.#hasTasks = false;
    this.#opening = undefined;
    this.#cancelRestart();
    this.#onChange();
    if (this.#wasForced) this.#player.controller.notices.show("Restarting Python…");
  }

  #afterRestart() {
    if (this.#isOpen) this.#notePythonLost();
    const { notices } = this.#player.controller;
    if (this.#wasForced) notices.show("Python was restarted. Your board is back.", { brief: true });
    this.#wasForced = false;
    this.prepare();
  }
}

function newToken() {
  return URL.createObjectURL(new Blob());
}
