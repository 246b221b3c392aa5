// What an element's attributes do to its board: when it opens, when one changes, and at Reset.

import { sourceOf } from "./content.js";
import { catalogPattern, newKey } from "./opening.js";
import { wasStopped } from "./runtime.js";
import { fetchBytes, fileBytes, fileName } from "./sources.js";
import { checkInlineText } from "./swallowed-text.js";

/** @import { Opening } from "./opening.js" */
/** @import { Player } from "./player.js" */

/** A new rule would stop a jump, and a jump would pause. */
const ORDER = ["speed", "rule", "view", "follow", "generation", "autoplay"];

export class Attributes {
  #player;
  /** @type {Map<string, string | undefined>} the key of the board that each was last applied to */
  #appliedTo = new Map();
  /** @type {Promise<unknown> | undefined} the jump to `generation`, while it lasts */
  #jump;
  /** Whether the opening is on its way to `generation`. */
  isInOpeningJump = false;

  /** @param {Player} player */
  constructor(player) {
    this.#player = player;
  }

  /** Opens the pattern that the element's markup gives. */
  async open() {
    const player = this.#player;
    const generation = this.#get("generation");
    const opening = this.#opening(player.controller.autoplays && !generation);
    await player.opener.open(opening.then((each) => ({ ...each, hasChosenStart: !!generation })));
    this.#appliedTo.set("rule", player.status?.key);
    if (this.#has("follow")) await this.#apply("follow");
    if (!generation) return;
    this.isInOpeningJump = true;
    try {
      await this.#apply("generation");
      await this.#apply("autoplay");
    } catch (error) {
      if (!wasStopped(error)) throw error;
    } finally {
      this.isInOpeningJump = false;
    }
  }

  /**
   * Opens a script's file. Of the attributes, only `speed` and `follow` are not about one pattern.
   * @param {string | Uint8Array | ArrayBuffer | Blob} file
   */
  async load(file) {
    const file_name = file instanceof File ? file.name : undefined;
    /** @type {(data: Uint8Array) => Opening} */
    const opening = (data) => ({
      call: ["open.file", { key: newKey(), file_name, follow: this.#has("follow") }, data],
      name: file_name,
      chosenSpeed: this.#get("speed"),
    });
    const { opener } = this.#player;
    if (file instanceof Blob) await opener.open(fileBytes(file).then(opening));
    else
      await opener.open(opening(typeof file === "string" ? encoded(file) : new Uint8Array(file)));
  }

  /** @param {Set<string>} names of attributes that were set together, in whatever order */
  applyAll(names) {
    return Promise.all(ORDER.filter((name) => names.has(name)).map((name) => this.#apply(name)));
  }

  /** @param {string} name */
  async #apply(name) {
    const player = this.#player;
    const value = this.#get(name);
    this.#appliedTo.set(name, player.status?.key);
    if (name === "follow") await player.send("view.follow", { on: this.#has(name) });
    else if (name === "autoplay") {
      if (this.#jump) await this.#jump;
      if (player.controller.autoplays && player.status) await player.play();
    } else if (!value) return;
    else if (name === "speed") player.setSpeed(value);
    else if (name === "view") await player.send("view.show", { view: value });
    else if (name === "rule") await player.send("edit.set_rule", { rule: value });
    else if (name === "generation") {
      const jump = player.goTo(value);
      this.#jump = jump;
      await jump.finally(() => {
        if (this.#jump === jump) this.#jump = undefined;
      });
    }
  }

  /**
   * Python's reset goes back to the file, and this goes on to where the attributes begin.
   * @param {boolean} hasLostRule whether the reset changed the board's rule
   */
  async afterReset(hasLostRule) {
    const key = this.#player.status?.key;
    for (const name of hasLostRule ? ["rule", "generation"] : ["generation"]) {
      if (this.#appliedTo.get(name) === key) await this.#apply(name);
    }
  }

  /**
   * @param {boolean} play
   * @returns {Promise<Opening>}
   */
  async #opening(play) {
    const { element } = this.#player.controller;
    if (!this.#get("src") && !this.#get("pattern")) checkInlineText(element);
    const { link, url, slug, text = "" } = sourceOf(element);
    const [view, rule, chosenSpeed] = ["view", "rule", "speed"].map((name) => this.#get(name));
    const args = { key: newKey(), view, pin_view: Boolean(view), rule, play };
    if (slug) return catalogPattern(slug, args, chosenSpeed);
    if (link !== undefined) return { call: ["open.link", args, encoded(link)], chosenSpeed };
    if (url)
      return { call: ["open.file", args, await fetchBytes(url)], name: fileName(url), chosenSpeed };
    if (!text.trim()) return { call: ["open.blank", { key: args.key, rule }], chosenSpeed };
    return { call: ["open.file", args, encoded(text)], chosenSpeed };
  }

  /**
   * An empty attribute counts as none: Vue empties one before it removes it.
   * @param {string} name
   */
  #get(name) {
    return this.#player.controller.element.getAttribute(name) || null;
  }

  /** @param {string} name */
  #has(name) {
    return this.#player.controller.element.hasAttribute(name);
  }
}

/** @param {string} text */
function encoded(text) {
  return new TextEncoder().encode(text);
}
