// The console's commands and their output. The oldest goes when there is too much.

import { button, h } from "../../applet/dom.js";
import { download } from "../parts.js";

/** @typedef {[kind: "command" | "output" | "value" | "error" | "traceback" | "note", text: string]} Run */

// A little more than Python sends at once, so that the command stays in sight above it.
const MAX = { characters: 120_000, lines: 2400 };
const MAX_PICTURES = 8;
const MAX_SPOKEN = 400;
const NEAR_END_PX = 24;

export class Log {
  // Long output is too much for a screen reader, which reads only its end, from `spoken`.
  element = h("div", {
    class: "log",
    role: "log",
    "aria-label": "Python output",
    "aria-live": "off",
    tabindex: 0,
  });
  spoken = h("div", { class: "spoken", "aria-live": "polite" });
  /** @type {{ node: Text, characters: number, lines: number }[]} */
  #pieces = [];
  #held = { characters: 0, lines: 0 };
  #unspoken = "";
  #welcome;

  /** @param {HTMLElement} welcome */
  constructor(welcome) {
    this.#welcome = welcome;
    this.clear();
    // The log gives up room to a growing prompt, and its last lines should stay in sight.
    let height = 0;
    new ResizeObserver(() => {
      this.element.scrollTop += Math.max(height - this.element.clientHeight, 0);
      height = this.element.clientHeight;
    }).observe(this.element);
  }

  /** @param {string} source */
  begin(source) {
    this.#add("command", source);
    this.#unspoken = "";
    this.element.scrollLeft = 0;
    this.scrollToEnd();
  }

  /** @param {Run[]} runs */
  write(runs) {
    if (!runs.length) return;
    const { scrollHeight, scrollTop, clientHeight } = this.element;
    for (const [kind, text] of runs) {
      this.#add(kind, text);
      this.#unspoken = (this.#unspoken + text).slice(-MAX_SPOKEN);
    }
    if (scrollHeight - scrollTop - clientHeight < NEAR_END_PX) this.scrollToEnd();
  }

  /**
   * On a canvas, since a page's security policy may forbid an image from a blob.
   * @param {Uint8Array<ArrayBuffer>} png
   */
  async showPicture(png) {
    const canvas = h("canvas", { role: "img", "aria-label": "Figure" });
    const save = button("Download", () => download(png, "figure", ".png"));
    this.element.append(h("figure", {}, canvas, save));
    const figures = [...this.element.querySelectorAll("figure")];
    for (const old of figures.slice(0, -MAX_PICTURES)) old.remove();
    const bitmap = await createImageBitmap(new Blob([png]));
    Object.assign(canvas, { width: bitmap.width, height: bitmap.height });
    canvas.getContext("bitmaprenderer")?.transferFromImageBitmap(bitmap);
    this.scrollToEnd();
  }

  finish() {
    this.spoken.replaceChildren(this.#unspoken || "Done.");
    this.#unspoken = "";
  }

  clear() {
    this.element.replaceChildren(this.#welcome);
    this.#pieces = [];
    this.#held = { characters: 0, lines: 0 };
  }

  scrollToEnd() {
    this.element.scrollTop = this.element.scrollHeight;
  }

  /**
   * @param {Run[0]} kind
   * @param {string} text
   */
  #add(kind, text) {
    const last = this.element.lastElementChild;
    const continues = kind !== "command" && last?.className === kind;
    const block = continues ? last : this.element.appendChild(h("pre", { class: kind }));
    const lastCharacter = block.lastChild?.textContent?.at(-1) ?? "";
    if (/\n./.test(lastCharacter + text)) block.setAttribute("data-multiline", "");
    const piece = {
      node: block.appendChild(new Text(text)),
      characters: text.length,
      lines: text.split("\n").length - 1 || 1,
    };
    this.#pieces.push(piece);
    this.#held.characters += piece.characters;
    this.#held.lines += piece.lines;
    while (this.#isOverfull && this.#pieces.length > 1) this.#dropOldest();
  }

  get #isOverfull() {
    return this.#held.characters > MAX.characters || this.#held.lines > MAX.lines;
  }

  #dropOldest() {
    const [{ node, characters, lines }] = this.#pieces.splice(0, 1);
    this.#held.characters -= characters;
    this.#held.lines -= lines;
    this.#welcome.remove();
    (node.nextSibling ? node : node.parentElement)?.remove();
  }
}
