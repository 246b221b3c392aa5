// What an applet shows until Python runs: its picture, a button, and then the progress.

import { siteRoot } from "../build.js";
import { h, icon, svg } from "./dom.js";

export const PLAY_ICON = "M8 5.5v13l10.5-6.5z";
const LARGEST_ENLARGEMENT = 12;
const PICTURE_ADDRESS = /^data:image|\.(gif|png)($|[?#])/i;
const DARKNESS_AS_OPACITY = `${"0 ".repeat(15)}-0.3 -0.6 -0.1 1 0`;

export class Poster {
  #host;
  #isBlank = false;
  /** The element's own <img>, and the pattern that it came with. */
  #own = { picture: "", source: "" };
  /** @type {(() => void) | undefined} work that is left until the poster is seen */
  #whenSeen;
  #isSeen = false;
  #figure = h("div", { class: "figure" });
  #bar = h("progress", { max: 1, "aria-label": "Loading Python" });
  #progress = h("div", { class: "loading", hidden: true }, "Loading Python…", this.#bar);
  button = h("button", { type: "button", class: "start" }, h("span", {}, icon(PLAY_ICON), "Run"));

  /** @param {HTMLElement} host */
  constructor(host) {
    this.#host = host;
    const parts = [cellColourFilter(), this.#figure, this.button, this.#progress];
    this.element = h("div", { class: "poster" }, ...parts);
    // The element may be defined before the parser reaches its content.
    if (document.readyState === "loading") {
      document.addEventListener("DOMContentLoaded", () => this.update(), { once: true });
    }
  }

  /** @param {{ blank?: boolean }} options */
  update({ blank = this.#isBlank } = {}) {
    this.#isBlank = blank;
    if (this.element.hidden || !this.#host.isConnected) return;
    const src = this.#host.getAttribute("src") ?? "";
    const slug = src ? "" : (this.#host.getAttribute("pattern") ?? "");
    const own = this.#ownPicture(src || slug);
    const inCatalog = slug && new URL(`catalog/${encodeURIComponent(slug)}.png`, siteRoot).href;
    const address = own?.src || inCatalog || (PICTURE_ADDRESS.test(src) && src);
    this.button.ariaLabel = `Run ${own?.alt || slug || "this Life pattern"}`;
    this.#whenSeen = undefined;
    if (blank) this.#figure.replaceChildren();
    else if (address) this.#showPicture(address);
    else this.#showSketch();
  }

  /** @param {boolean} isSeen */
  setSeen(isSeen) {
    this.#isSeen = isSeen;
    if (!isSeen) return;
    this.#whenSeen?.();
    this.#whenSeen = undefined;
  }

  invite() {
    this.element.hidden = this.button.hidden = false;
    this.#progress.hidden = true;
  }

  /** @param {number} fraction */
  showProgress(fraction) {
    this.button.hidden = true;
    this.#progress.hidden = false;
    this.#bar.value = fraction;
  }

  stopProgress() {
    this.#progress.hidden = true;
  }

  /**
   * The <img> inside the element, unless the element has since been given another pattern.
   * @param {string} source
   */
  #ownPicture(source) {
    const own = this.#host.querySelector("img");
    if (own && (own.src !== this.#own.picture || !this.#own.source)) {
      this.#own = { picture: own.src, source };
    }
    return !source || source === this.#own.source ? own : null;
  }

  /** @param {string} src */
  #showPicture(src) {
    const picture = h("img", { loading: "lazy", alt: "", src });
    picture.onload = () => this.#fit(picture);
    picture.onerror = () => picture.remove();
    this.#figure.replaceChildren(picture);
  }

  #showSketch() {
    const place = h("span");
    this.#figure.replaceChildren(place);
    this.#whenSeen = () =>
      import("./sketch/sketch.js")
        .then(({ sketchOf }) => sketchOf(this.#host))
        .then((sketch) => place.replaceWith(sketch))
        .catch(() => {}); // Opening the pattern tells what is wrong with it.
    this.setSeen(this.#isSeen);
  }

  /** @param {HTMLImageElement} picture */
  #fit({ naturalWidth: width, naturalHeight: height, style }) {
    style.maxWidth = `${width * LARGEST_ENLARGEMENT}px`;
    const { clientWidth, clientHeight } = this.element;
    const isShrunk = clientWidth && (width > clientWidth || height > clientHeight);
    style.imageRendering = isShrunk ? "auto" : "pixelated";
  }
}

/** Paints what is dark in a picture in the cells' colour, and leaves the rest clear. */
function cellColourFilter() {
  const filter = svg(
    "filter",
    { id: "cell-colour", "color-interpolation-filters": "sRGB" },
    svg("feColorMatrix", { values: DARKNESS_AS_OPACITY, result: "cells" }),
    svg("feFlood"),
    svg("feComposite", { in2: "cells", operator: "in" }),
  );
  return svg("svg", { width: 0, height: 0, "aria-hidden": "true" }, filter);
}
