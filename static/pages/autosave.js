// Stores the user's work as it changes. Each piece has its own entry, and no tab loses to another.

import { newKey } from "../applet/opening.js";
import { storageName, storeWork } from "../workbench/storage.js";

/** @import { Player } from "../applet/player.js" */
/** @import { Saved } from "../applet/types.js" */

export class Autosave {
  #player;
  #onStored;
  /** @type {Map<string, string>} where a piece of work went when another tab took its entry over */
  #moved = new Map();
  #complaint = "";

  /**
   * @param {Player} player
   * @param {(key: string) => void} onStored the work on the board is now in this entry
   */
  constructor(player, onStored) {
    this.#player = player;
    this.#onStored = onStored;
    player.addEventListener("saved", () => this.#store(player.keeper.latest));
    addEventListener("storage", (event) => this.#onOtherTab(event));
    document.addEventListener("visibilitychange", () => player.keeper.flush());
    addEventListener("beforeunload", (event) => {
      const isAtRisk = this.#complaint || player.keeper.hasUnsavedEdits;
      if (isAtRisk && player.status?.isWork) event.preventDefault();
    });
  }

  /** @param {Saved | undefined} saved */
  #store(saved) {
    if (!saved?.isWork) return;
    const key = this.#moved.get(saved.key) ?? saved.key;
    try {
      storeWork(key, saved);
      this.#complaint = "";
      if (saved.key === this.#player.status?.key && this.#player.status.isWork) this.#onStored(key);
    } catch (error) {
      const { message } = /** @type {Error} */ (error);
      const { notices } = this.#player.controller;
      if (message !== this.#complaint) notices.show(message, { error: true, lasting: true });
      this.#complaint = message;
    }
  }

  /** @param {StorageEvent} event */
  #onOtherTab({ key, newValue }) {
    const saved = this.#player.keeper.latest;
    if (!saved || !newValue || key !== storageName(this.#moved.get(saved.key) ?? saved.key)) return;
    this.#moved.set(saved.key, newKey());
    this.#store(saved);
  }
}
