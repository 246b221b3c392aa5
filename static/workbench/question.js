// A place in a panel for the answer to one slow question, which can be cancelled.

import { button, h } from "../applet/dom.js";
import { wasStopped } from "../applet/runtime.js";
import { hint } from "./parts.js";

/** @import { Child } from "../applet/dom.js" */
/** @import { Player } from "../applet/player.js" */

export class Question {
  element = h("div", { class: "stack", "aria-live": "polite" });
  #player;
  /** @type {(() => void) | undefined} while an answer is awaited */
  #stop;

  /** @param {Player} player */
  constructor(player) {
    this.#player = player;
  }

  /**
   * @template T
   * @param {Promise<T>} reply
   * @param {() => void} stop tells Python to give up
   * @param {(result: T) => Child[]} present
   */
  async ask(reply, stop, present) {
    const cancel = button("Cancel", () => this.clear());
    const working = h("div", { class: "row working" }, hint("Working it out…"), cancel);
    this.#stop = stop;
    this.#show(working);
    /** @type {Child[]} */
    const parts = await reply.then(
      (result) => (working.parentNode ? present(result) : []),
      (error) => [!wasStopped(error) && h("p", {}, error.message)],
    );
    if (!working.parentNode) return;
    this.#stop = undefined;
    this.#show(...parts);
  }

  clear() {
    this.#stop?.();
    this.#stop = undefined;
    this.#show();
  }

  /** @param {Child[]} parts */
  #show(...parts) {
    if (this.element.matches(":focus-within")) this.#player.canvas.focus({ preventScroll: true });
    this.element.replaceChildren(...parts.flatMap((part) => part || []));
    if (this.element.firstChild) this.element.scrollIntoView({ block: "nearest" });
  }
}
