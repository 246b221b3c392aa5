// Keeps a recent copy of the board on the page's side, for when the worker is lost.

/** @import { Saved, Status } from "./types.js" */

const AFTER_AN_EDIT_MS = 120;
const AFTER_MOVING_MS = 1000;
/** Saving a huge board takes long, so the wait between two saves is this many times as long. */
const PATIENCE = 10;

export class Keeper {
  /** @type {Saved | undefined} */
  latest;
  #save;
  #onSaved;
  #revision = 0;
  #hasChanged = false;
  #hasEdits = false;
  #timer = 0;
  #lastDuration = 0;

  /**
   * @param {() => Promise<Saved>} save
   * @param {(saved: Saved) => void} onSaved
   */
  constructor(save, onSaved) {
    this.#save = save;
    this.#onSaved = onSaved;
  }

  get hasUnsavedEdits() {
    return this.#hasEdits;
  }

  /** @param {Status} status of a frame that differs from the last */
  note(status) {
    this.#hasChanged = true;
    if (status.revision !== this.#revision && !this.#hasEdits) {
      this.#hasEdits = true;
      this.cancel();
      this.#timer = setTimeout(
        () => this.flush(),
        Math.min(this.#lastDuration * 2, AFTER_AN_EDIT_MS),
      );
    }
    this.#revision = status.revision;
    this.#timer ||= setTimeout(() => this.flush(), AFTER_MOVING_MS + this.#lastDuration * PATIENCE);
  }

  /** Saves the board as it is before any later command. */
  async flush() {
    this.cancel();
    if (!this.#hasChanged) return;
    this.#hasChanged = this.#hasEdits = false;
    const began = performance.now();
    const saved = await this.#save().catch(() => undefined);
    this.#lastDuration = performance.now() - began;
    if (!saved) return;
    this.latest = saved;
    this.#onSaved(saved);
  }

  cancel() {
    clearTimeout(this.#timer);
    this.#timer = 0;
  }

  /** After a crash, when Python has no board to save and counts its revisions afresh. */
  startOver() {
    this.cancel();
    this.#revision = 0;
    this.#hasChanged = this.#hasEdits = false;
  }
}
