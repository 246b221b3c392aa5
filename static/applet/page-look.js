// Tells Python what the page and the reader's settings ask of the picture.

import { h } from "./dom.js";

/** @import { Player } from "./player.js" */
/** @import { Arguments } from "./types.js" */

const SETTABLE = ["background", "cell", "grid"];

export class PageLook {
  /** CSS works out the colours, on this element; a transition tells when they change. */
  element = h("div", { class: "palette" });
  /** @type {boolean | undefined} the user's own answer to whether the board must not flash */
  wantsCalm;
  #player;
  #reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  #sent = "";

  /**
   * @param {Player} player
   * @param {() => void} onChange
   */
  constructor(player, onChange) {
    this.#player = player;
    this.element.ontransitionend = onChange;
    this.#reducedMotion.addEventListener("change", onChange, { signal: player.signal });
  }

  get isCalm() {
    return this.wantsCalm ?? this.#reducedMotion.matches;
  }

  /** Unless Python knows it already. */
  send({ again = false } = {}) {
    if (!this.element.isConnected) return;
    const look = this.#read();
    if (JSON.stringify(look) === this.#sent && !again) return;
    this.#sent = JSON.stringify(look);
    this.#player.channel.send("display.page", look).catch(() => {
      this.#sent = "";
    });
  }

  /** @returns {Arguments<"display.page">} */
  #read() {
    const style = getComputedStyle(this.element);
    const colours = {
      background: partsOf(style.backgroundColor),
      cell: partsOf(style.color),
      grid: partsOf(style.borderTopColor),
      accent: partsOf(style.outlineColor),
      muted: partsOf(style.textDecorationColor),
    };
    const sets = SETTABLE.filter((name) => style.getPropertyValue(`--life-${name}`));
    if (this.#player.controller.element.matches("[theme=light], [theme=dark]")) sets.push("theme");
    return { colours, sets, calm: this.isCalm };
  }
}

/** @param {string} colour "color(srgb r g b / a)", which is what mixing in sRGB always gives */
export function partsOf(colour) {
  const parts = colour.match(/-?[\d.]+(e-\d+)?/g) ?? [0, 0, 0];
  return [...Uint8ClampedArray.from([...parts], (part) => Number(part) * 255)];
}
