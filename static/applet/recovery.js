// Puts an applet's board back after Python has died or had to be stopped.

import { restartPython, wasStopped } from "./runtime.js";

/** @import { Player } from "./player.js" */

export class Recovery {
  #player;
  /** @type {Promise<void> | undefined} */
  #restoring;
  #isLost = false;
  #isRestoringHistory = false;
  /** @type {Element | undefined} */
  #silenceNotice;

  /** @param {Player} player */
  constructor(player) {
    this.#player = player;
  }

  /**
   * Sends a command at once or, if the board is being put back, after that.
   * @template T
   * @param {() => Promise<T>} send
   * @returns {Promise<T>}
   */
  whenRestored(send) {
    if (this.#isLost && !this.#restoring) this.#restore();
    return this.#restoring ? this.#restoring.then(send) : send();
  }

  /** @param {boolean} restarting false if it has crashed too often to try again unasked */
  afterCrash(restarting) {
    const player = this.#player;
    player.backup.startOver();
    // It may be the history that there is no room for, and the board matters more.
    if (this.#isRestoringHistory) player.backup.history = [];
    this.#restoring = undefined;
    if (!player.status) {
      player.controller.retry(restarting);
      return;
    }
    this.#setLost(true);
    player.halt();
    if (restarting) this.#restore();
    else this.#offerRetry("Python keeps stopping. Your pattern is kept.");
  }

  /** @param {boolean} silent */
  noteSilence(silent) {
    this.#silenceNotice?.remove();
    if (!silent) return;
    const actions = [{ label: "Restart Python", action: restartPython }];
    const text = "Python has not answered for a while. A restart keeps the board.";
    this.#silenceNotice = this.#player.controller.notices.show(text, { actions });
  }

  /** @param {boolean} isLost */
  #setLost(isLost) {
    this.#isLost = isLost;
    // Any command tries another restart, and a pointer that merely passes over the board sends some.
    this.#player.canvas.style.pointerEvents = isLost ? "none" : "";
  }

  #restore() {
    const { notices } = this.#player.controller;
    notices.show("Python stopped unexpectedly. Restarting it…", { error: true });
    const restoring = this.#putBoardBack().then(
      () => {
        this.#setLost(false);
        this.#restoring = undefined;
        notices.show("Python stopped unexpectedly and was restarted. Your board is back.");
        this.#player.dispatchEvent(new Event("restarted"));
      },
      (error) => {
        if (restoring !== this.#restoring) throw error;
        this.#restoring = undefined;
        this.#offerRetry(`${error.message} Your pattern is kept.`);
        throw Object.assign(error, { reported: true });
      },
    );
    restoring.catch(() => {});
    this.#restoring = restoring;
  }

  async #putBoardBack() {
    const player = this.#player;
    const { channel, status } = player;
    if (!status) return;
    const saved = player.backup.latest;
    const opened = player.opener.last;
    player.describeCanvas({ again: true });
    const history = [...player.backup.history];
    const isOpenedSince = opened && saved?.key !== status.key;
    if (saved && (history.length || !isOpenedSince)) {
      const data = new TextEncoder().encode(saved.text);
      await channel.send("open.saved", { key: saved.key, work_id: saved.work?.id }, data);
      if (history.length) await this.#putHistoryBack(history);
    }
    if (isOpenedSince) {
      const [command, ...input] = opened.call;
      await channel.send(command, ...input);
    }
    // The copy may be a little older than the screen was.
    await channel.send("time.go_to", { generation: status.generation }).catch(() => {});
    await channel.send("view.follow", { on: status.following });
  }

  /** @param {string[]} parts */
  async #putHistoryBack(parts) {
    const data = new TextEncoder().encode(JSON.stringify(parts));
    this.#isRestoringHistory = true;
    try {
      await this.#player.channel.send("store.restore_history", {}, data);
    } catch (error) {
      if (wasStopped(error)) throw error;
      this.#player.controller.report(error);
    } finally {
      this.#isRestoringHistory = false;
    }
  }

  /** @param {string} text */
  #offerRetry(text) {
    const actions = [{ label: "Try again", action: () => this.#restore() }];
    this.#player.controller.notices.show(text, { error: true, actions });
  }
}
