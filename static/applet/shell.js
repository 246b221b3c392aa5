// The part of an element that is there before Python is wanted: its box and its poster.

import { h } from "./dom.js";
import { Poster } from "./poster.js";
import { frameStyles } from "./styles.js";

/** @import { Controller } from "./controller.js" */

/** @type {WeakMap<HTMLElement, Shell>} */
const shells = new WeakMap();

/** @param {HTMLElement} element */
export function shellOf(element) {
  const shell = shells.get(element) ?? new Shell(element);
  shells.set(element, shell);
  return shell;
}

export class Shell {
  /** @type {Controller | undefined} */
  controller;
  isVisible = false;
  /** Whether a script has paused it before it could autoplay. */
  startsPaused = false;

  /** @param {HTMLElement} element */
  constructor(element) {
    this.poster = new Poster(element);
    this.stage = h("div", { class: "stage" }, this.poster.element);
    this.frame = h("div", { class: "frame" }, this.stage);
    this.root = element.attachShadow({ mode: "open" });
    this.root.adoptedStyleSheets = [frameStyles];
    this.root.append(this.frame);
  }
}
