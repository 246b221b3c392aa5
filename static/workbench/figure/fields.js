// What the Figure dialog asks, and the answers as Python wants them.

import { h, setText } from "../../applet/dom.js";
import { checkbox, field, menu, onOrOff, optionGroup, options } from "../parts.js";

/** @import { FigureRequest, FilmRequest, LookMenus, Status } from "../../applet/types.js" */

const AS_ON_SCREEN = ["", "As on screen"];
const SIZES = ["800 × 600", "1080 × 1080", "1600 × 1200", "1920 × 1080"];
const OTHER_SIZE = "other";
const STILLS = { png: "PNG", svg: "SVG" };
const FILMS = { gif: "GIF", webp: "WebP", mp4: "MP4" };
/** @type {Record<string, string>} */
const ADVICE = {
  png: "A picture for a post or a slide.",
  svg: "A picture that stays sharp at any size, for print.",
  gif: "A loop that plays anywhere.",
  webp: "A loop for web pages, with more colours than a GIF.",
  mp4: "A video, which suits long runs.",
};

export class Fields {
  #format = h(
    "select",
    {},
    optionGroup("Picture", Object.entries(STILLS)),
    optionGroup("Animation", Object.entries(FILMS)),
  );
  #advice = h("p", { class: "hint wide" });
  #area = menu(["screen", "The view"], ["pattern", "Whole pattern"], ["selection", "Selection"]);
  #size = menu(["", "Automatic"], ...SIZES.map((size) => [size, size]), [OTHER_SIZE, "Other…"]);
  #sides = [number(), number()];
  #theme = menu(AS_ON_SCREEN);
  #colours = menu(AS_ON_SCREEN);
  #grid = menu(AS_ON_SCREEN, ["on", "Shown"], ["off", "Hidden"]);
  #caption = h("textarea", { rows: 2, dir: "auto" });
  #frames = number({ placeholder: "Auto" });
  #step = h("input", { placeholder: "Auto", autocomplete: "off" });
  #fps = number({ placeholder: "Auto", step: "any" });
  #fromStart = checkbox("From the beginning", () => {});
  #otherSize = h(
    "div",
    { class: "wide pair" },
    field("Width", this.#sides[0]),
    field("Height", this.#sides[1]),
  );
  #timing = h(
    "div",
    { class: "wide triple" },
    field("Frames", this.#frames),
    field("Step", this.#step),
    field("Per second", this.#fps),
    this.#fromStart.element,
  );
  element = h(
    "div",
    { class: "fields pair", oninput: () => this.#showWhatApplies() },
    field("Format", this.#format),
    field("Show", this.#area),
    this.#advice,
    this.#timing,
    field("Caption", this.#caption, "wide"),
    field("Size", this.#size),
    field("Theme", this.#theme),
    this.#otherSize,
    field("Colours", this.#colours),
    field("Grid lines", this.#grid),
  );
  #key = "";

  /** @param {LookMenus} menus */
  constructor({ themes, colourings }) {
    this.#theme.append(...themes.map((name) => new Option(name)));
    // A difference needs its other generation, which only the View panel asks for.
    this.#colours.append(
      ...options(Object.entries(colourings).filter(([value]) => value !== "difference")),
    );
  }

  /**
   * The answers stay from one opening to the next, but for those that were about another pattern.
   * @param {Status} status
   */
  prepareFor({ key, selection, script }) {
    const selected = this.#area.options[2];
    selected.disabled = !selection;
    if (selection) this.#area.value = "selection";
    else if (selected.selected) this.#area.value = "screen";
    if (key !== this.#key) {
      for (const input of [this.#caption, this.#frames, this.#step]) input.value = "";
      this.#fromStart.input.checked = Boolean(script);
    }
    this.#key = key;
    this.#showWhatApplies();
  }

  /**
   * "Other" starts from the size that was last made.
   * @param {number[]} size
   */
  noteSize(size) {
    if (this.#size.value === OTHER_SIZE) return;
    for (const [at, input] of this.#sides.entries()) input.value = String(size[at]);
  }

  get format() {
    return this.#format.value;
  }

  /** @returns {FigureRequest} */
  get figure() {
    const size = this.#size.value;
    const sides = size === OTHER_SIZE ? this.#sides.map(({ value }) => value) : size.match(/\d+/g);
    return /** @type {FigureRequest} */ ({
      area: this.#area.value,
      size: sides?.map(whole) ?? null,
      theme: this.#theme.value || null,
      colours: this.#colours.value || null,
      grid: onOrOff(this.#grid),
      caption: this.#caption.value,
    });
  }

  /** @returns {FilmRequest | undefined} */
  get film() {
    if (!(this.format in FILMS)) return undefined;
    return {
      format: /** @type {FilmRequest["format"]} */ (this.format),
      frames: this.#frames.value ? whole(this.#frames.value) : null,
      step: this.#step.value,
      fps: this.#fps.value ? Number(this.#fps.value) : null,
      fromStart: this.#fromStart.input.checked,
    };
  }

  #showWhatApplies() {
    this.#otherSize.hidden = this.#size.value !== OTHER_SIZE;
    setText(this.#advice, ADVICE[this.format]);
    this.#timing.hidden = !this.film;
  }
}

/** @param {string} text */
function whole(text) {
  return Math.round(Number(text));
}

/** @param {Record<string, unknown>} attributes */
function number(attributes = {}) {
  return h("input", { type: "number", ...attributes });
}
