// What an applet shows until Python runs: its picture, a button, and then the progress.

import { siteRoot } from "../build.js";
import { h, icon } from "./dom.js";

export const PLAY_ICON = "M8 5.5v13l10.5-6.5z";
const LARGEST_ENLARGEMENT = 12;

export class Poster {
  #host;
  #isBlank = false;
  #picture = h("img", { loading: "lazy", hidden: true, onload: () => this.#fit() });
  #bar = h("progress", { max: 1, "aria-label": "Loading Python" });
  #progress = h("div", { class: "loading", hidden: true }, "Loading Python…", this.#bar);
  #start;

  /**
   * @param {HTMLElement} host
   * @param {() => void} onclick
   */
  constructor(host, onclick) {
    this.#host = host;
    const label = h("span", {}, icon(PLAY_ICON), "Run");
    this.#start = h("button", { type: "button", class: "start", onclick }, label);
    this.#picture.onerror = () => this.#picture.toggleAttribute("hidden", true);
    this.element = h("div", { class: "poster" }, this.#picture, this.#start, this.#progress);
    // The element may be defined before the parser reaches its content.
    if (document.readyState === "loading") {
      document.addEventListener("DOMContentLoaded", () => this.update(), { once: true });
    }
  }

  /** @param {{ blank?: boolean }} options */
  update({ blank = this.#isBlank } = {}) {
    this.#isBlank = blank;
    if (this.element.hidden) return;
    const slug = this.#host.getAttribute("pattern");
    const own = this.#host.querySelector("img");
    const inCatalog = slug && new URL(`catalog/${encodeURIComponent(slug)}.gif`, siteRoot).href;
    const source = !blank && (inCatalog || own?.src);
    this.#picture.hidden = !source;
    this.#picture.alt = "";
    if (source) this.#picture.src = source;
    this.#start.ariaLabel = `Run ${own?.alt || slug || "this Life pattern"}`;
  }

  invite() {
    this.element.hidden = this.#start.hidden = false;
    this.#progress.hidden = true;
  }

  /** @param {number} fraction */
  showProgress(fraction) {
    this.#start.hidden = true;
    this.#progress.hidden = false;
    this.#bar.value = fraction;
  }

  stopProgress() {
    this.#progress.hidden = true;
  }

  #fit() {
    const { naturalWidth, naturalHeight, style } = this.#picture;
    style.maxWidth = `${naturalWidth * LARGEST_ENLARGEMENT}px`;
    const { clientWidth, clientHeight } = this.element;
    const isShrunk = naturalWidth > clientWidth || naturalHeight > clientHeight;
    style.imageRendering = isShrunk ? "auto" : "pixelated";
  }
}
