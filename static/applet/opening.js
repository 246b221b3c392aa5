// The ways in which a pattern gets onto the board. Of several under way, the last one wins.

import { form, h } from "./dom.js";
import { stopped, wasStopped } from "./runtime.js";
import { fetchBytes, fileBytes, fileName, fromCatalog } from "./sources.js";
import { DEFAULT_SPEED } from "./speed.js";

/** @import { Player } from "./player.js" */

/**
 * @typedef {object} Opening
 * @property {string} [command] of pylife/applet/commands/files.py, if not "open"
 * @property {Uint8Array} [data]
 * @property {Record<string, unknown>} [args]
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
      await this.#send({ ...opening, args: { key: newKey(), ...opening.args } });
    } catch (error) {
      if (ticket !== this.#latest) throw stopped();
      player.controller.report(error);
      throw error;
    }
  }

  /** The pattern that the element's attributes or content give. */
  async openOwnPattern() {
    const player = this.#player;
    const { element, autoplays } = player.controller;
    const generation = element.getAttribute("generation");
    await this.open(ownPattern(element, autoplays && !generation));
    if (!generation) return;
    await player.goTo(generation);
    if (autoplays) await player.play();
  }

  /**
   * @param {string} fragment of one of the site's addresses: a catalog pattern or a share link
   * @param {boolean} play
   * @param {{ isWork?: boolean }} options work is saved, since the address does not hold it
   */
  openFragment(fragment, play, { isWork = false } = {}) {
    const slug = new URLSearchParams(fragment).get("pattern");
    if (slug) return this.open(catalogPattern(slug, { play }));
    return this.open({
      command: "open_link",
      data: new TextEncoder().encode(fragment),
      args: { play, is_work: isWork },
    });
  }

  /** @param {File} file */
  openFile(file) {
    const opening = fileBytes(file).then((data) => ({
      data,
      name: file.name,
      args: { file_name: file.name },
      speed: DEFAULT_SPEED,
    }));
    return this.open(opening);
  }

  /** @param {string} text a pattern file, or a link to a pattern */
  openText(text) {
    const fragment = linkedFragment(text);
    if (fragment) return this.openFragment(fragment, false, { isWork: true });
    return this.open({ data: new TextEncoder().encode(text), speed: DEFAULT_SPEED });
  }

  /** @param {Opening} opening */
  async #send(opening) {
    const player = this.#player;
    const { command = "open", data, args, name, speed } = opening;
    player.keeper.flush();
    player.sendSize();
    this.#unanswered++;
    try {
      const guess = await player.ask(`file.${command}`, args, data);
      this.last = opening;
      player.controller.notices.clear();
      if (speed) player.setSpeed(speed);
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
   * @param {{ polarity: string, scale: number }} guess
   */
  #offerToOverrule(opening, guess) {
    const reread = () => {
      const args = { ...opening.args, polarity: polarity.value, scale: Number(scale.value) };
      if (scale.reportValidity()) this.open({ ...opening, args }).catch(() => {});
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
 * @param {HTMLElement} element
 * @param {boolean} play
 * @returns {Promise<Opening>}
 */
async function ownPattern(element, play) {
  const [slug, src, view, rule, speed] = ["pattern", "src", "view", "rule", "speed"].map((name) =>
    element.getAttribute(name),
  );
  const args = { view, pin_view: Boolean(view), rule, play };
  if (slug && !src) return catalogPattern(slug, args, speed);
  const address = src || element.querySelector("img")?.src;
  if (address) {
    const url = new URL(address, document.baseURI);
    return { data: await fetchBytes(url), name: fileName(url), args, speed };
  }
  const text = linesOf(element);
  if (!text.trim()) return { command: "blank", speed };
  return { data: new TextEncoder().encode(text), args, speed };
}

/**
 * A node's text, with the line breaks that a blog's editor turns into markup.
 * @param {Node} node
 * @returns {string}
 */
function linesOf(node) {
  if (node instanceof Text) return node.data;
  const text = [...node.childNodes].map(linesOf).join("");
  const hasOwnBreak = text.endsWith("\n") || /^\s*\n/.test(node.nextSibling?.nodeValue ?? "");
  return /^(BR|P|DIV)$/.test(node.nodeName) && !hasOwnBreak ? `${text}\n` : text;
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
 * @param {Record<string, unknown>} args
 * @param {string | null} [speed]
 * @returns {Promise<Opening>}
 */
async function catalogPattern(slug, args, speed) {
  const { entry, data } = await fromCatalog(slug);
  const hints = args.view ? {} : { view: entry.view?.join(" "), follow: entry.follow };
  return {
    data,
    name: entry.data.split("/").at(-1),
    args: { ...args, ...hints, slug, file_name: entry.name },
    speed: speed ?? entry.speed ?? DEFAULT_SPEED,
  };
}

/** A name for a piece of work, which no other tab will have chosen. */
export function newKey() {
  return crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
}
