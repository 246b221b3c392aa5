// The ways in which a pattern gets onto the board. Of several under way, the last one wins.

import { handled, stopped, wasStopped } from "./runtime.js";
import { fromCatalog } from "./sources.js";
import { DEFAULT_SPEED, SCRIPTED_SPEED } from "./speed.js";

/** @import { Player } from "./player.js" */
/** @import { Arguments, Call, Guess } from "./types.js" */

/**
 * @typedef {object} Opening
 * @property {Call<"open.file" | "open.link" | "open.saved" | "open.blank" | "open.given">} call
 * @property {string} [name] the file's name, for messages
 * @property {string | null} [speed] unless the pattern's script sets one
 * @property {string | null} [chosenSpeed] the page's, which wins over the script's
 * @property {boolean} [hasChosenStart] whether the page says at which generation to begin
 */

export class Opener {
  #player;
  #latest = 0;
  #unanswered = 0;
  /** @type {Opening | undefined} the last one that succeeded */
  last;
  /** Whether it is on its way to the generation at which a script starts. */
  isStarting = false;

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
      const opened = player.ask(command, ...input);
      // Sent at once, so that it comes before any command that is given after this one.
      const hasStart = command !== "open.saved" && !opening.hasChosenStart;
      const started = hasStart && handled(player.ask("time.start", { key: input[0].key }));
      const guess = await opened;
      this.last = opening;
      player.controller.notices.clear();
      const scripted = player.status?.script?.speed ? SCRIPTED_SPEED : undefined;
      player.setSpeed(opening.chosenSpeed ?? scripted ?? opening.speed ?? DEFAULT_SPEED);
      if (started && player.status?.script) await this.#waitForStart(started);
      return guess;
    } catch (error) {
      throw withFileName(error, opening.name);
    } finally {
      this.#unanswered--;
      player.wake();
    }
  }

  /** @param {Promise<unknown>} started which may be stopped or refused: the pattern is still open */
  async #waitForStart(started) {
    this.isStarting = true;
    await started.catch((error) => this.#player.controller.report(error));
    this.isStarting = false;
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
 * @param {string | null} [chosenSpeed]
 * @returns {Promise<Opening>}
 */
export async function catalogPattern(slug, args, chosenSpeed) {
  const { entry, data } = await fromCatalog(slug);
  const hints = args.view ? {} : { view: entry.view?.join(" "), follow: entry.follow };
  return {
    call: ["open.file", { ...args, ...hints, slug, file_name: entry.name }, data],
    name: entry.data.split("/").at(-1),
    speed: entry.speed,
    chosenSpeed,
  };
}

/** A name for an opening, which no other tab will have chosen. */
export function newKey() {
  return crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
}
