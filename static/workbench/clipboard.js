// The system clipboard, and files dropped on the page.

import { h } from "../applet/dom.js";
import { isTextField } from "../applet/keys.js";
import { bring } from "./intake.js";
import { ignore } from "./parts.js";

/** @import { Workbench } from "./workbench.js" */

export class Clipboard {
  #workbench;
  #player;
  /** For the Paste button, where the browser keeps the clipboard from scripts. */
  #lastCopied = "";

  /** @param {Workbench} workbench */
  constructor(workbench) {
    this.#workbench = workbench;
    this.#player = workbench.player;
    const { signal } = workbench;
    document.addEventListener("paste", (event) => this.#onPaste(event), { signal });
    document.addEventListener("dragover", (event) => isForBoard(event) && event.preventDefault(), {
      signal,
    });
    document.addEventListener("drop", (event) => this.#onDrop(event), { signal });
  }

  /**
   * Copies text that may still be on its way. Where the browser will not, the user gets it in a
   * field to copy by hand.
   * @param {Promise<string>} pending
   * @param {string} confirmation
   */
  async write(pending, confirmation) {
    const { notices } = this.#player.controller;
    const blob = pending.then((text) => new Blob([text], { type: "text/plain" }));
    blob.catch(ignore);
    // Safari allows a write only during the click itself, so the clipboard is handed a promise.
    const written = (async () =>
      navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]))();
    const [text, isWritten] = await Promise.all([
      pending,
      written.then(
        () => true,
        () => false,
      ),
    ]);
    if (isWritten) notices.show(confirmation, { brief: true });
    else {
      const extra = h("textarea", { readonly: true, "aria-label": "Text to copy" }, text);
      notices.show("The browser did not allow copying. Copy it from here:", { extra });
      extra.select();
    }
    return text;
  }

  /** @param {{ cut?: boolean }} options */
  copy({ cut = false } = {}) {
    const copied = this.#player.send("edit.copy", { cut });
    this.write(copied, cut ? "Cut, as RLE." : "Copied as RLE.").then((text) => {
      this.#lastCopied = text;
    }, ignore);
  }

  async paste() {
    const text = await (async () => navigator.clipboard.readText())().catch(() => this.#lastCopied);
    if (text.trim()) await bring(this.#workbench, [text], { asStamp: true });
    else
      this.#player.controller.notices.show("Nothing could be read from the clipboard. Try Ctrl+V.");
  }

  /** @param {ClipboardEvent} event */
  #onPaste(event) {
    if (isTextField(event.composedPath()[0]) || !event.clipboardData) return;
    event.preventDefault();
    this.#take(event.clipboardData, this.#workbench.opened === "Edit");
  }

  /** @param {DragEvent} event */
  #onDrop(event) {
    if (!isForBoard(event) || !event.dataTransfer) return;
    event.preventDefault();
    this.#take(event.dataTransfer, false);
  }

  /**
   * @param {DataTransfer} transfer
   * @param {boolean} asStamp else it replaces the pattern
   */
  #take(transfer, asStamp) {
    const text = transfer.getData("text/plain");
    // A picture that is dragged from the catalog comes with its link, which says more.
    const hasFiles = transfer.files.length > 0 && !/^\S*#pattern=\S+$/.test(text);
    if (!hasFiles && !text.trim()) return;
    const { controller, canvas } = this.#player;
    controller.element.scrollIntoView({ block: "nearest" });
    canvas.focus({ preventScroll: true });
    bring(this.#workbench, hasFiles ? [...transfer.files] : [text], { asStamp });
  }
}

/** @param {DragEvent} event */
function isForBoard(event) {
  return event.dataTransfer?.types.includes("Files") || !isTextField(event.composedPath()[0]);
}
