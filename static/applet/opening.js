// The ways in which a pattern gets onto the board. Of several under way, the last one wins.

import { form, h } from "./dom.js";
import { stopped, wasStopped } from "./runtime.js";
import { fileBytes, fromCatalog } from "./sources.js";
import { DEFAULT_SPEED } from "./speed.js";

/** @import { Player } from "./player.js" */
/** @import { Arguments, Call, Guess } from "./types.js" */

/**
 * @typedef {object} Opening
 * @property {Call<"file.open" | "file.open_link" | "file.restore" | "file.blank">} call
 * @property {string} [name] the file's name, for messages
 * @property {string | null} [speed]
 */

export class Opener {
  #player;
  #latest = 0;
  #unanswered = 0;
  /** @type {Opening | undefined} the last one that succeeded */
  last;

  /** @param {Player} player */
  constructor(player) {
    this.#player = player;
  }

  /** A tick that was sent now would reach the new pattern at the old one's speed. */
  get isReplacingBoard() {
    return this.#unanswered > 0;
  }

  /** @param {Opening | Promise<Opening>} pending */
  async open(pending) {
    const player = this.#player;
    const ticket = ++this.#latest;
    try {
      // Awaited only if it must be, so that a command given just after this one stays after it.
      const opening = pending instanceof Promise ? await pending : pending;
      if (ticket !== this.#latest) throw stopped();
      await this.#send(opening);
    } catch (error) {
      if (ticket !== this.#latest) throw stopped();
      player.controller.report(error);
      throw error;
    }
  }

  /**
   * @param {string} fragment of one of the site's addresses: a catalog pattern or a share link
   * @param {boolean} play
   * @param {{ isWork?: boolean }} options work is saved, since the address does not hold it
   */
  openFragment(fragment, play, { isWork = false } = {}) {
    const slug = new URLSearchParams(fragment).get("pattern");
    if (slug) return this.open(catalogPattern(slug, { key: newKey(), play }));
    const data = new TextEncoder().encode(fragment);
    return this.open({ call: ["file.open_link", { key: newKey(), play, is_work: isWork }, data] });
  }

  /** @param {File} file */
  openFile(file) {
    /** @type {Promise<Opening>} */
    const opening = fileBytes(file).then((data) => ({
      call: ["file.open", { key: newKey(), file_name: file.name }, data],
      name: file.name,
      speed: DEFAULT_SPEED,
    }));
    return this.open(opening);
  }

  /** @param {string} text a pattern file, or a link to a pattern */
  openText(text) {
    const fragment = linkedFragment(text);
    if (fragment) return this.openFragment(fragment, false, { isWork: true });
    const data = new TextEncoder().encode(text);
    return this.open({ call: ["file.open", { key: newKey() }, data], speed: DEFAULT_SPEED });
  }

  /** @param {Opening} opening */
  async #send(opening) {
    const player = this.#player;
    const { name, speed } = opening;
    const [command, ...input] = opening.call;
    player.keeper.flush();
    player.sendSize();
    this.#unanswered++;
    try {
      const guess = await player.ask(command, ...input);
      this.last = opening;
      player.controller.notices.clear();
      player.setSpeed(speed ?? DEFAULT_SPEED);
      if (guess && player.hasFullControls) this.#offerToOverrule(opening, guess);
    } catch (error) {
      const { message } = /** @type {Error} */ (error);
      const isAboutFile = name && !wasStopped(error) && !message.startsWith("Python");
      throw isAboutFile ? new Error(`${name}: ${message}`) : error;
    } finally {
      this.#unanswered--;
      player.wake();
    }
  }

  /**
   * @param {Opening} opening
   * @param {Guess} guess
   */
  #offerToOverrule(opening, guess) {
    const [command, args, data] = opening.call;
    if (command !== "file.open") return;
    const reread = () => {
      if (!scale.reportValidity()) return;
      const alive = polarity.value === "dark" ? "dark" : "light";
      /** @type {Arguments<"file.open">} */
      const chosen = { ...args, options: { polarity: alive, scale: Number(scale.value) } };
      this.open({ ...opening, call: [command, chosen, data] }).catch(() => {});
    };
    const shades = ["dark", "light"].map((shade) =>
      h("option", { value: shade, selected: shade === guess.polarity }, `${shade} is alive`),
    );
    const polarity = h("select", { "aria-label": "Polarity", onchange: reread }, ...shades);
    const scale = h("input", { type: "number", min: 1, required: true, value: guess.scale });
    scale.onchange = reread;
    const extra = form(
      () => scale.blur(),
      "guess",
      polarity,
      h("label", {}, scale, " pixels a cell"),
    );
    this.#player.controller.notices.show("This picture was read as:", { extra });
  }
}

/**
 * The fragment of a share link or of a catalog pattern's address, if that is what the text is.
 * @param {string} text
 */
export function linkedFragment(text) {
  return /^\S*#((?:pattern|v)=\S+)$/.exec(text.trim())?.[1];
}

/**
 * @param {string} slug
 * @param {Arguments<"file.open">} args
 * @param {string | null} [speed]
 * @returns {Promise<Opening>}
 */
export async function catalogPattern(slug, args, speed) {
  const { entry, data } = await fromCatalog(slug);
  const hints = args.view ? {} : { view: entry.view?.join(" "), follow: entry.follow };
  return {
    call: ["file.open", { ...args, ...hints, slug, file_name: entry.name }, data],
    name: entry.data.split("/").at(-1),
    speed: speed ?? entry.speed ?? DEFAULT_SPEED,
  };
}

/** A name for a piece of work, which no other tab will have chosen. */
export function newKey() {
  return crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
}
