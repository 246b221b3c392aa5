// The system clipboard, and files dropped on the page.

import { h } from "../applet/dom.js";
import { isTextField } from "../applet/keys.js";
import { linkedFragment } from "../applet/opening.js";
import { fileBytes } from "../applet/sources.js";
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
    if (linkedFragment(text)) this.#player.opener.openText(text).catch(ignore);
    else if (text.trim()) this.#workbench.tools.stamp(new TextEncoder().encode(text)).catch(ignore);
    else
      this.#player.controller.notices.show("Nothing could be read from the clipboard. Try Ctrl+V.");
  }

  /** @param {ClipboardEvent} event */
  #onPaste(event) {
    if (isTextField(event.composedPath()[0]) || !event.clipboardData) return;
    event.preventDefault();
    this.#take(event.clipboardData, this.#workbench.opened === "Edit").catch(ignore);
  }

  /** @param {DragEvent} event */
  #onDrop(event) {
    if (!isForBoard(event) || !event.dataTransfer) return;
    event.preventDefault();
    this.#take(event.dataTransfer, false).catch(ignore);
  }

  /**
   * @param {DataTransfer} transfer
   * @param {boolean} asStamp else it replaces the pattern
   */
  async #take(transfer, asStamp) {
    const { controller, opener } = this.#player;
    const [file] = transfer.files;
    const text = transfer.getData("text/plain");
    if (!file && !text.trim()) return;
    // A link is text too: a picture dragged from the catalog, or a share link.
    if (linkedFragment(text)) await opener.openText(text);
    else if (asStamp)
      await this.#workbench.tools.stamp(
        file ? await fileBytes(file) : new TextEncoder().encode(text),
      );
    else if (file) await opener.openFile(file);
    else await opener.openText(text);
    controller.element.scrollIntoView({ block: "nearest" });
    this.#player.canvas.focus({ preventScroll: true });
  }
}

/** @param {DragEvent} event */
function isForBoard(event) {
  return event.dataTransfer?.types.includes("Files") || !isTextField(event.composedPath()[0]);
}
