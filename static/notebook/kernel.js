// The line to a notebook's kernel, in the shape of the worker. pylife/notebook/views.py answers.
//
// One request is under way at a time, and commands that come meanwhile go together in the next. So
// a slow or busy kernel never has a queue of ours.

import { newKey } from "../applet/opening.js";

/**
 * @typedef {object} WidgetModel the part of anywidget's that is used
 * @property {(name: "_modules") => [string, string][]} get
 * @property {(request: object) => void} send
 * @property {(event: "msg:custom", hear: Hearer) => void} on
 * @property {(event: "msg:custom", hear: Hearer) => void} off
 */
/** @typedef {{ view: string, messages: { text: string, hasData: boolean }[], hasMore: boolean }} Answer */
/** @typedef {(answer: Answer, buffers: DataView[]) => void} Hearer */

const LEAST_GAP_MS = 15;
const PATIENCE_MS = 3000;

export class Kernel {
  /** @type {((event: any) => unknown) | null} */
  onmessage = null;
  #model;
  #view = newKey();
  #isSeen;
  #onSilence;
  /** @type {string[]} */
  #commands = [];
  #hasMore = false;
  #isAsking = false;
  #isClosed = false;
  #lastAsked = -Infinity;
  #timer = 0;

  /**
   * @param {WidgetModel} model
   * @param {() => boolean} isSeen long work goes on only while this is true
   * @param {(silent: boolean) => void} onSilence the kernel has not answered for long, or has again
   */
  constructor(model, isSeen, onSilence) {
    this.#model = model;
    this.#isSeen = isSeen;
    this.#onSilence = onSilence;
    model.on("msg:custom", this.#hear);
  }

  /** @param {{ text: string }} command */
  postMessage({ text }) {
    this.#commands.push(text);
    this.wake();
  }

  /** Asks the kernel soon, if there is anything to ask. */
  wake() {
    if (this.#isAsking || this.#isClosed) return;
    if (!this.#commands.length && !(this.#hasMore && this.#isSeen())) return;
    this.#isAsking = true;
    this.#timer = setTimeout(() => this.#ask(), this.#lastAsked + LEAST_GAP_MS - performance.now());
  }

  terminate() {
    if (this.#isClosed) return;
    this.#isClosed = true;
    clearTimeout(this.#timer);
    this.#model.off("msg:custom", this.#hear);
    this.#send([JSON.stringify({ command: "close" })]);
  }

  #ask() {
    this.#lastAsked = performance.now();
    this.#timer = setTimeout(this.#onSilence, PATIENCE_MS, true);
    this.#send(this.#commands.splice(0));
  }

  /** @param {string[]} commands */
  #send(commands) {
    try {
      this.#model.send({ view: this.#view, commands });
    } catch {
      // The kernel is gone, which the user hears of as a silence.
    }
  }

  /** @type {Hearer} */
  #hear = ({ view, messages, hasMore }, buffers) => {
    if (view !== this.#view) return;
    clearTimeout(this.#timer);
    this.#onSilence(false);
    this.#isAsking = false;
    this.#hasMore = hasMore;
    const unread = [...buffers];
    for (const { text, hasData } of messages) {
      const bytes = hasData ? unread.shift() : undefined;
      const data = bytes && new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength);
      this.onmessage?.({ data: { text, data } });
    }
    this.wake();
  };
}
