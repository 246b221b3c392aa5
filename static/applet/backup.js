// A recent copy of the board and its undo history, for when the worker is lost and for autosave.

/** @import { BoardCopy, Status } from "./types.js" */

const AFTER_AN_EDIT_MS = 120;
const AFTER_MOVING_MS = 1000;
/** Saving a huge board takes long, so the wait between two saves is this many times as long. */
const WAIT_PER_DURATION = 10;

export class BoardBackup {
  /** @type {BoardCopy | undefined} */
  latest;
  /** @type {string[]} the parts of pylife/applet/storage/journal.py, up to the latest copy */
  history = [];
  /** @type {(copy: BoardCopy) => Promise<void> | void} */
  onCopy = () => {};
  isNeeded = true;
  #save;
  #copying = Promise.resolve();
  /** How many copies under way hold an edit. */
  #editedCopies = 0;
  #revision = 0;
  #hasChanged = false;
  #hasEdits = false;
  #timer = 0;
  #lastDuration = 0;

  /** @param {() => Promise<BoardCopy>} save */
  constructor(save) {
    this.#save = save;
  }

  get hasUnsavedEdits() {
    return this.#hasEdits || this.#editedCopies > 0;
  }

  /** @param {Status} status of a frame that differs from the last */
  note(status) {
    if (!this.isNeeded) return;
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
    this.#timer ||= setTimeout(
      () => this.flush(),
      AFTER_MOVING_MS + this.#lastDuration * WAIT_PER_DURATION,
    );
  }

  /** Saves the board as it is before any later command. */
  flush() {
    this.cancel();
    if (this.#hasChanged) this.#copying = this.#copy(this.#hasEdits);
    this.#hasChanged = this.#hasEdits = false;
    return this.#copying;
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

  /** @param {boolean} hasEdits */
  async #copy(hasEdits) {
    const began = performance.now();
    this.#editedCopies += Number(hasEdits);
    const copy = await this.#save().catch(() => undefined);
    this.#editedCopies -= Number(hasEdits);
    this.#lastDuration = performance.now() - began;
    if (!copy) return;
    this.latest = copy;
    if (copy.history?.isFirst) this.history = [];
    if (copy.history) this.history.push(copy.history.text);
    await this.onCopy(copy);
  }
}
