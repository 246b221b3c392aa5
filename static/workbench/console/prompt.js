// The field that code is typed in: what Enter does, indentation, and the history.

import { h } from "../../applet/dom.js";
import { History } from "./history.js";

const INDENT = "    ";
const STRING_OR_COMMENT =
  /("""|''')(?:\\.|.)*?(\1|$)|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|#[^\n]*/gs;

export class Prompt {
  field = h("textarea", {
    rows: 1,
    wrap: "off",
    "aria-label": "Python code",
    "aria-description":
      "Enter runs it, Shift+Enter starts a new line, Up recalls a command, Tab completes a name or indents.",
    placeholder: "board = board[100]",
    autocapitalize: "off",
    autocomplete: "off",
    autocorrect: "off",
    spellcheck: "false",
    onkeydown: (/** @type {KeyboardEvent} */ event) => this.#onKey(event),
    onbeforeinput: (/** @type {InputEvent} */ event) => this.#onBeforeInput(event),
    oninput: () => this.#fitText(),
  });
  element = h("div", { class: "prompt" }, this.field);
  #history = new History();
  #onSubmit;
  /** @type {string | undefined} the text before the caret, as Enter's indentation left it */
  #autoIndented;
  /** Once the user has typed an indentation, the rest of that command gets none automatically. */
  #indentsByHand = false;

  /** @param {(source: string) => void} onSubmit */
  constructor(onSubmit) {
    this.#onSubmit = onSubmit;
  }

  get hasSelection() {
    return this.field.selectionStart !== this.field.selectionEnd;
  }

  /** The caret's line, as far as the caret. */
  get line() {
    return this.#before.slice(this.#before.lastIndexOf("\n") + 1);
  }

  focus() {
    this.field.focus({ preventScroll: true });
  }

  submit() {
    const source = this.field.value.replace(/^\s*\n/, "").trimEnd();
    if (!source) return;
    this.#history.add(source);
    this.setText("");
    this.#onSubmit(source);
  }

  /** @param {string} text */
  setText(text) {
    this.#history.rewind();
    this.#show(text);
  }

  /** @param {1 | -1} direction */
  recall(direction) {
    const text = this.#history.step(direction, this.field.value);
    if (text !== undefined) this.#show(text);
    return text !== undefined;
  }

  /**
   * @param {string} text
   * @param {number} replacing so many characters before the caret
   */
  insert(text, replacing = 0) {
    const { field } = this;
    this.focus();
    field.setSelectionRange(field.selectionStart - replacing, field.selectionEnd);
    // Deprecated, but the only edit that the field's own undo knows of.
    document.execCommand(text ? "insertText" : "delete", false, text);
  }

  get #before() {
    return this.field.value.slice(0, this.field.selectionStart);
  }

  get #after() {
    return this.field.value.slice(this.field.selectionEnd);
  }

  /** @param {string} text */
  #show(text) {
    this.field.value = text;
    this.#autoIndented = undefined;
    this.#indentsByHand = false;
    this.field.dispatchEvent(new Event("input"));
    this.field.scrollTop = this.field.scrollHeight;
  }

  #fitText() {
    const { field } = this;
    this.element.classList.toggle("tall", field.value.includes("\n"));
    field.style.height = "0";
    field.style.height = `${field.scrollHeight + field.offsetHeight - field.clientHeight}px`;
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (!event.isComposing && !event.altKey && this.#handleKey(event)) event.preventDefault();
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {boolean} whether the key was used
   */
  #handleKey({ key, shiftKey, ctrlKey, metaKey }) {
    if (key === "Enter") {
      const isInside = this.field.value.includes("\n") && this.#after.trim() !== "";
      const continues = shiftKey || isInside || isUnfinished(this.field.value);
      if (continues && !ctrlKey && !metaKey) this.#startLine();
      else this.submit();
      return true;
    }
    if (shiftKey || ctrlKey || metaKey || this.hasSelection) return false;
    if (key === "ArrowUp") return !this.#before.includes("\n") && this.recall(-1);
    if (key === "ArrowDown") return !this.#after.includes("\n") && this.recall(1);
    if (key === "Tab" && /\n *$/.test(this.#before)) this.#typeIndent(INDENT);
    else if (key === "Backspace" && /^ +$/.test(this.line))
      this.insert("", this.line.length % INDENT.length || INDENT.length);
    else return false;
    return true;
  }

  /**
   * Spaces are caught here and not as keys, which a phone's keyboard does not report.
   * @param {InputEvent} event
   */
  #onBeforeInput(event) {
    if (!this.field.value) this.#indentsByHand = false;
    const text = event.data ?? "";
    if (!event.cancelable || !/^[ \t]/.test(text) || this.#before !== this.#autoIndented) return;
    event.preventDefault();
    this.#typeIndent(text);
  }

  #startLine() {
    this.insert(`\n${this.#indentsByHand ? "" : indentAfter(this.line)}`);
    this.#autoIndented = this.#before;
  }

  /** @param {string} text begins with indentation, which takes the place of the automatic one */
  #typeIndent(text) {
    const automatic = this.#before === this.#autoIndented ? this.line.length : 0;
    this.#autoIndented = undefined;
    this.#indentsByHand ||= automatic > 0;
    this.insert(text, automatic);
  }
}

/**
 * Whether Python's own prompt would ask for another line. It is decided here and not by Python,
 * because the next key may come before an answer could.
 * @param {string} source
 */
function isUnfinished(source) {
  let code = withoutText(source);
  for (let longer = ""; longer !== code; ) {
    longer = code;
    code = code.replace(/[([{][^()[\]{}]*[)\]}]/g, "_");
  }
  if (/[([{]|\\$/.test(code)) return true;
  if (!source.slice(source.lastIndexOf("\n") + 1).trim()) return false;
  const lines = code.replaceAll("\\\n", "").trimEnd().split("\n");
  const last = lines.at(-1) ?? "";
  return /:$|^\s*@/.test(last) || indentOf(last).length > indentOf(lines[0]).length;
}

/**
 * Comments go, a string becomes a name, and an open triple quote becomes an open bracket.
 * @param {string} source
 */
function withoutText(source) {
  return source.replace(STRING_OR_COMMENT, (match, opening, closing) => {
    if (match.startsWith("#")) return "";
    return opening && !closing ? "(" : "_";
  });
}

/** @param {string} line */
function indentAfter(line) {
  return indentOf(line) + (/:\s*$/.test(withoutText(line)) ? INDENT : "");
}

/** @param {string} line */
function indentOf(line) {
  return line.slice(0, line.length - line.trimStart().length);
}
