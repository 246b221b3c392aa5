// Messages in a row under the board, and words for a screen reader alone.

import { button, h, iconButton } from "./dom.js";

export const CLOSE_ICON = "M6 6l12 12M18 6L6 18";
const BRIEF_MS = 4000;

/**
 * @typedef {object} NoticeOptions
 * @property {boolean} [error]
 * @property {boolean} [brief] a short confirmation, which goes away by itself
 * @property {boolean} [lasting] it stays beside later notices, until it is dismissed or removed
 * @property {{ label: string, action: () => unknown }[]} [actions]
 * @property {Node} [extra] controls to go with it
 */

export class Notices {
  #alerts = h("div", { role: "alert" });
  #remarks = h("div", { role: "status" });
  #spoken = h("div", { class: "spoken", "aria-live": "polite" });
  element = h("div", { class: "notices" }, this.#alerts, this.#remarks, this.#spoken);
  /** Brief notices lie over the readout, so that the board keeps its size as they come and go. */
  briefElement = h("div", { class: "brief-notices", role: "status" });

  /**
   * Replaces the last notice, unless that is a lasting one.
   * @param {string} text
   * @param {NoticeOptions} options
   * @returns {HTMLElement} remove it to withdraw the notice
   */
  show(text, { error, brief, lasting, actions = [], extra } = {}) {
    this.clear();
    const notice = h("div", { class: error ? "notice error" : "notice", "data-lasting": lasting });
    if (brief) {
      notice.append(text);
      this.briefElement.append(notice);
      setTimeout(() => notice.remove(), BRIEF_MS);
      return notice;
    }
    const buttons = actions.map(({ label, action }) =>
      button(label, () => {
        notice.remove();
        action();
      }),
    );
    notice.append(
      h("div", { class: "notice-body" }, h("p", {}, text), extra, ...buttons),
      iconButton("Dismiss", CLOSE_ICON, () => notice.remove()),
    );
    (error ? this.#alerts : this.#remarks).prepend(notice);
    return notice;
  }

  /** @param {{ lasting?: boolean }} options whether the lasting ones go too */
  clear({ lasting = false } = {}) {
    const selector = lasting ? ".notice" : ".notice:not([data-lasting])";
    for (const notice of this.element.querySelectorAll(selector)) notice.remove();
    this.briefElement.replaceChildren();
  }

  /** @param {string} text */
  speak(text) {
    this.#spoken.replaceChildren(text);
  }
}
