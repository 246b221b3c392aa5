// The ways in which a pattern gets onto the board. Of several under way, the last one wins.

import { stopped, wasStopped } from "./runtime.js";
import { fromCatalog } from "./sources.js";
import { DEFAULT_SPEED } from "./speed.js";

/** @import { Player } from "./player.js" */
/** @import { Arguments, Call, Guess } from "./types.js" */

/**
 * @typedef {object} Opening
 * @property {Call<"open.file" | "open.link" | "open.saved" | "open.blank">} call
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
      const guess = await this.#send(opening);
      if (guess && player.hasFullControls) await this.#offerOptions(opening, guess);
    } catch (error) {
      if (ticket !== this.#latest) throw stopped();
      player.controller.report(error);
      throw error;
    }
  }

  /** @param {Opening} opening */
  async #send(opening) {
    const player = this.#player;
    const [command, ...input] = opening.call;
    player.backup.flush();
    player.describeCanvas();
    this.#unanswered++;
    try {
      const guess = await player.ask(command, ...input);
      this.last = opening;
      player.controller.notices.clear();
      player.setSpeed(opening.speed ?? DEFAULT_SPEED);
      return guess;
    } catch (error) {
      throw withFileName(error, opening.name);
    } finally {
      this.#unanswered--;
      player.wake();
    }
  }

  /**
   * @param {Opening} opening of a picture
   * @param {Guess} guess
   */
  async #offerOptions(opening, guess) {
    const player = this.#player;
    const [command, args, data] = opening.call;
    const { offerPictureOptions } = await import("./picture-options.js");
    if (command !== "open.file" || opening !== this.last) return;
    let { key } = args;
    let revision = player.status?.revision;
    offerPictureOptions(player, data, guess, async (options) => {
      // Under the same key it replaces the last reading in the saved work, unless that was edited.
      if (revision !== player.status?.revision) key = newKey();
      this.#latest++;
      const next = await this.#send({
        ...opening,
        call: [command, { ...args, key, options }, data],
      });
      revision = player.status?.revision;
      return next;
    });
  }
}

/**
 * @param {unknown} error
 * @param {string | undefined} name of the file that was being read
 */
export function withFileName(error, name) {
  const { message } = /** @type {Error} */ (error);
  const isAboutFile = name && !wasStopped(error) && !message.startsWith("Python");
  return isAboutFile && !message.startsWith(name) ? new Error(`${name}: ${message}`) : error;
}

/**
 * @param {string} slug
 * @param {Arguments<"open.file">} args
 * @param {string | null} [speed]
 * @returns {Promise<Opening>}
 */
export async function catalogPattern(slug, args, speed) {
  const { entry, data } = await fromCatalog(slug);
  const hints = args.view ? {} : { view: entry.view?.join(" "), follow: entry.follow };
  return {
    call: ["open.file", { ...args, ...hints, slug, file_name: entry.name }, data],
    name: entry.data.split("/").at(-1),
    speed: speed ?? entry.speed ?? DEFAULT_SPEED,
  };
}

/** A name for an opening, which no other tab will have chosen. */
export function newKey() {
  return crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
}
