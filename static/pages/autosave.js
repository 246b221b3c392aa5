// Stores the user's work as it changes. pylife/applet/storage/entries.py decides where.

import { slotOnBoard, slots } from "../workbench/saved-work.js";
import { readWork, storageName, writeWork } from "../workbench/storage.js";

/** @import { Player } from "../applet/player.js" */
/** @import { BoardCopy, Slot, WorkCopy } from "../applet/types.js" */

/** Tells the player's other parts of "saved", and hears of "deleted" from them. */
export class Autosave {
  #player;
  #onStored;
  /** @type {Map<string, WorkCopy>} by id */
  #waiting = new Map();
  /** @type {Map<string, WorkCopy>} what the storage refused, until there is room */
  #refused = new Map();
  #storing = Promise.resolve();
  /** @type {Element | undefined} */
  #warning;
  #warnedOf = "";
  #hasAskedToPersist = false;

  /**
   * @param {Player} player
   * @param {(key: string | null) => void} onStored the board's work is in this entry, or deleted
   */
  constructor(player, onStored) {
    this.#player = player;
    this.#onStored = onStored;
    const backup = player.backup;
    backup.onCopy = (copy) => this.#store([...copy.departed, ...workOnBoard(copy)]);
    if (backup.latest) backup.onCopy(backup.latest);
    player.addEventListener("deleted", () => this.#storeAgain());
    addEventListener("storage", (event) => this.#onOtherTab(event));
    document.addEventListener("visibilitychange", () => backup.flush());
    addEventListener("beforeunload", (event) => {
      const hasWork = player.status?.isWork || backup.latest?.work;
      const hasEdits = backup.hasUnsavedEdits || [...this.#waiting.values()].some(isEdited);
      if (this.#refused.size || (hasEdits && hasWork)) event.preventDefault();
    });
  }

  /** @param {WorkCopy[]} works */
  #store(works) {
    for (const work of works) this.#waiting.set(work.id, work);
    // If Python is lost meanwhile, the rest waits for the copy that follows its restart.
    this.#storing = this.#storing.then(() => this.#storeWaiting()).catch(() => {});
    return this.#storing;
  }

  async #storeWaiting() {
    for (const [id, work] of [...this.#waiting]) {
      const slot = await this.#slotFor(work);
      if (this.#waiting.get(id) === work) this.#waiting.delete(id);
      this.#refused.delete(id);
      try {
        if (slot) this.#write(work, slot);
        const { status, backup } = this.#player;
        const isOnBoard = id === backup.latest?.work?.id && backup.latest.key === status?.key;
        if (isOnBoard && status?.isWork) this.#onStored(slot?.key ?? null);
      } catch (error) {
        this.#refused.set(id, work);
        this.#warn(id, /** @type {Error} */ (error));
      }
    }
    if (this.#refused.size) return;
    this.#warning?.remove();
    this.#warnedOf = "";
  }

  /** @param {WorkCopy} work */
  async #slotFor({ id, label }) {
    const last = slots.get(id) ?? null;
    const look = () => (last && readWork(last.key)?.label) ?? null;
    for (;;) {
      const found = look();
      const slot = await this.#player.ask("store.slot", { label, last, found });
      // Another tab may have written while Python was deciding.
      if (JSON.stringify(look()) === JSON.stringify(found)) return slot;
    }
  }

  /**
   * @param {WorkCopy} work
   * @param {Slot} slot
   */
  #write({ id, text }, slot) {
    writeWork(slot.key, { ...slot.label, savedAt: Date.now() }, text);
    slots.set(id, slot);
    this.#player.dispatchEvent(new Event("saved"));
    if (!this.#hasAskedToPersist) navigator.storage?.persist?.().catch(() => {});
    this.#hasAskedToPersist = true;
  }

  /**
   * Once for each piece of work and cause, so that a warning which is dismissed stays away.
   * @param {string} id
   * @param {Error} cause
   */
  #warn(id, { message }) {
    if (id + message === this.#warnedOf) return;
    this.#warnedOf = id + message;
    this.#warning?.remove();
    const text = `Your work is not being saved: ${message}. You can still download it under Share.`;
    this.#warning = this.#player.controller.report(new Error(text), { lasting: true });
  }

  /** There may be room now, or the board's own entry may have changed. */
  #storeAgain() {
    const works = [...this.#refused.values(), ...workOnBoard(this.#player.backup.latest)];
    this.#store(works.filter(({ id }) => !this.#waiting.has(id)));
  }

  /** @param {StorageEvent} event */
  #onOtherTab({ key, newValue }) {
    const slot = slotOnBoard(this.#player);
    const isOurs = slot && key === storageName(slot.key);
    // If a mere change of view were answered, two tabs would answer each other for ever.
    const wasEdited = isOurs && readWork(slot.key)?.label.edition !== slot.label.edition;
    if (wasEdited || newValue === null) this.#storeAgain();
  }
}

/** @param {BoardCopy | undefined} copy */
function workOnBoard(copy) {
  return copy?.work ? [{ ...copy.work, text: copy.text }] : [];
}

/** @param {WorkCopy} work */
function isEdited({ id, label }) {
  return label.edition !== (slots.get(id)?.label.edition ?? "");
}
