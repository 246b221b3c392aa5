// One message at a time over the board, and words for a screen reader alone.

import { button, h, iconButton } from "./dom.js";

export const CLOSE_ICON = "M6 6l12 12M18 6L6 18";
const BRIEF_MS = 4000;

/**
 * @typedef {object} NoticeOptions
 * @property {boolean} [error]
 * @property {boolean} [brief] it goes away by itself
 * @property {boolean} [lasting] it still holds when the board has changed
 * @property {{ label: string, action: () => unknown }[]} [actions]
 * @property {Node} [extra] controls to go with it
 */

export class Notices {
  #alerts = h("div", { role: "alert" });
  #remarks = h("div", { role: "status" });
  #spoken = h("div", { class: "spoken", "aria-live": "polite" });
  element = h("div", { class: "notices" }, this.#alerts, this.#remarks, this.#spoken);

  /**
   * @param {string} text
   * @param {NoticeOptions} options
   */
  show(text, { error, brief, lasting, actions = [], extra } = {}) {
    this.clear();
    const buttons = actions.map(({ label, action }) =>
      button(label, () => {
        notice.remove();
        action();
      }),
    );
    /** @type {HTMLElement} */
    const notice = h(
      "div",
      { class: error ? "notice error" : "notice", "data-lasting": lasting },
      h("div", { class: "notice-body" }, h("p", {}, text), extra, ...buttons),
      iconButton("Dismiss", CLOSE_ICON, () => notice.remove()),
    );
    (error ? this.#alerts : this.#remarks).append(notice);
    if (brief) setTimeout(() => notice.remove(), BRIEF_MS);
    return notice;
  }

  clear() {
    this.#alerts.replaceChildren();
    this.#remarks.replaceChildren();
  }

  /** The board that a message was about is no longer on the screen. */
  clearOutdated() {
    this.element.querySelector(".notice:not([data-lasting])")?.remove();
  }

  /** @param {string} text */
  speak(text) {
    this.#spoken.replaceChildren(text);
  }
}
