// How the user wants every board to look. The browser remembers it from one visit to the next.

import { wasStopped } from "../applet/runtime.js";
import { preference } from "./storage.js";

/** @import { Player } from "../applet/player.js" */
/** @import { Arguments } from "../applet/types.js" */

/** @typedef {Arguments<"display.choose">} Look */

/** @type {Look} */
const AUTOMATIC = { colouring: null, theme: null, lines: null };

export class LookChoices {
  look = keptLook();
  #player;

  /** @param {Player} player */
  constructor(player) {
    this.#player = player;
    const calm = preference("calm");
    if (calm) this.#applyCalm(calm === "true");
  }

  /** Tells a Python that has just started. */
  restore() {
    if (this.look === AUTOMATIC) return;
    this.#player.channel.send("display.choose", this.look).catch((error) => {
      if (!wasStopped(error)) this.look = AUTOMATIC; // such as a theme that there no longer is
    });
  }

  /** @param {Look} look */
  async choose(look) {
    await this.#player.send("display.choose", look);
    this.look = look;
    preference("look", JSON.stringify(look));
  }

  /** @param {boolean} isCalm whether the board must not flash */
  chooseCalm(isCalm) {
    this.#applyCalm(isCalm);
    preference("calm", String(isCalm));
  }

  /** @param {boolean} isCalm */
  #applyCalm(isCalm) {
    this.#player.pageLook.wantsCalm = isCalm;
    this.#player.pageLook.send();
  }
}

/** @returns {Look} */
function keptLook() {
  try {
    return { ...AUTOMATIC, ...JSON.parse(preference("look") ?? "") };
  } catch {
    return AUTOMATIC;
  }
}
