// The strip under the prompt: examples while it is empty, then completions of the word being typed.

import { button, h } from "../../applet/dom.js";
import { EXAMPLES } from "./examples.js";

/** @import { Prompt } from "./prompt.js" */
/** @typedef {{ word: string, found: string[] }} Completions */

export class Suggestions {
  element = h("div", { class: "suggestions", role: "group" });
  #prompt;
  #complete;
  /** @type {{ line: string, answer: Promise<Completions>, known?: Completions } | undefined} */
  #asked;
  /** @type {object | undefined} the question whose answer a Tab is waiting for */
  #awaited;

  /**
   * @param {Prompt} prompt
   * @param {(line: string) => Promise<Completions>} complete
   */
  constructor(prompt, complete) {
    this.#prompt = prompt;
    this.#complete = complete;
    prompt.field.addEventListener("input", () => this.#update());
    prompt.field.addEventListener("keydown", (event) => this.#onKey(event));
    // The focus stays in the field, and so a phone's keyboard stays up.
    this.element.addEventListener("mousedown", (event) => event.preventDefault());
    this.#update();
  }

  async #update() {
    const { line, field } = this.#prompt;
    this.#asked = undefined;
    if (!field.value) this.#showExamples();
    else if (!/[\p{L}\p{N}_."'-]$/u.test(line)) this.#show("Completions", []);
    else {
      const asked = { line, answer: this.#complete(line) };
      this.#asked = asked;
      const known = await asked.answer;
      if (asked !== this.#asked) return;
      this.#asked = { ...asked, known };
      const chips = known.found.map((each) =>
        button(each.slice(each.lastIndexOf(".") + 1), () => this.#accept(line, known.word, each)),
      );
      this.#show("Completions", chips);
    }
  }

  #showExamples() {
    const chips = Object.entries(EXAMPLES).map(([title, source]) =>
      button(title, () => {
        this.#prompt.setText(source);
        this.#prompt.focus();
      }),
    );
    this.#show("Examples", chips);
  }

  /**
   * @param {string} label
   * @param {HTMLElement[]} chips
   */
  #show(label, chips) {
    this.element.ariaLabel = label;
    this.element.replaceChildren(...chips);
    this.element.scrollTo(0, 0);
  }

  /**
   * Tab types as much as all the completions share. If that is nothing, it moves the focus.
   * @param {KeyboardEvent} event
   */
  async #onKey(event) {
    const asked = this.#asked;
    if (event.key !== "Tab" || event.shiftKey || asked?.line !== this.#prompt.line) return;
    if (asked.known && sharedStart(asked.known.found).length <= asked.known.word.length) return;
    if (!asked.known && asked === this.#awaited) return; // a busy Python must not trap the focus
    this.#awaited = asked;
    event.preventDefault();
    const { word, found } = await asked.answer;
    if (sharedStart(found).length > word.length) this.#accept(asked.line, word, sharedStart(found));
  }

  /**
   * @param {string} line as it was when the completion was asked for
   * @param {string} word
   * @param {string} completion
   */
  #accept(line, word, completion) {
    if (line === this.#prompt.line) this.#prompt.insert(completion, word.length);
    else this.#update();
  }
}

/** @param {string[]} words */
function sharedStart([first = "", ...others]) {
  let shared = first;
  while (!others.every((word) => word.startsWith(shared))) shared = shared.slice(0, -1);
  return shared;
}
