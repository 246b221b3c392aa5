// The figures' line to Python, and what the reader is told while it starts or if it cannot.

import { button, h } from "../applet/dom.js";
import { Channel, wasStopped } from "../applet/runtime.js";

/** A listener for a channel that has no frames to paint. */
export const IGNORE_EVENTS = { onFrame() {}, onLoading() {}, onCrash() {}, onSilence() {} };

export class PythonNotice {
  #place;
  #retry;
  #progress = h("progress", { "aria-label": "Python’s download" });

  /**
   * @param {HTMLElement} place
   * @param {() => void} retry asks for the figures again
   */
  constructor(place, retry) {
    this.#place = place;
    this.#retry = retry;
    this.channel = new Channel({
      ...IGNORE_EVENTS,
      onLoading: (fraction) => this.#progress.setAttribute("value", String(fraction)),
      onCrash: (restarting) =>
        restarting ? this.#tryAgain() : this.fail(new Error("Python keeps stopping.")),
    });
    this.#waiting();
  }

  clear() {
    this.#show("ready");
  }

  /** @param {unknown} error */
  fail = (error) => {
    if (wasStopped(error)) return;
    const message = error instanceof Error ? error.message : String(error);
    const again = button("Try again", () => this.#tryAgain(), "button");
    this.#show("failed", h("div", { class: "notice" }, h("p", {}, message), again));
  };

  #tryAgain() {
    this.#waiting();
    this.#retry();
  }

  #waiting() {
    this.#show("starting", h("p", { class: "aside" }, "Starting Python… ", this.#progress));
  }

  /**
   * @param {string} state for how.css, which words the empty figures to suit
   * @param {Node[]} content
   */
  #show(state, ...content) {
    document.body.dataset.python = state;
    this.#place.replaceChildren(...content);
  }
}
