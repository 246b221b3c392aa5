// The board that the reader draws on: 64 buttons that are one stop for the Tab key.

import { h } from "../applet/dom.js";

/** @typedef {number[]} Cell x and y */

/** As in pylife/applet/lessons/board.py. */
export const SIDE = 8;

/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {string} rows such as ".o / ..o / ooo" */
export function cellsOf(rows) {
  return rows
    .split("/")
    .flatMap((row, y) => [...row.trim()].flatMap((mark, x) => (mark === "o" ? [[x, y]] : [])));
}

export class Board {
  /** @type {HTMLButtonElement[]} */
  #buttons = [];
  #onEdit;
  /** What a mouse that is being dragged makes of the cells that it passes. */
  #paintsAlive = false;
  #isDragging = false;

  /**
   * @param {HTMLElement} element
   * @param {() => void} onEdit
   */
  constructor(element, onEdit) {
    this.#onEdit = onEdit;
    for (let y = 0; y < SIDE; y++) {
      for (let x = 0; x < SIDE; x++) this.#buttons.push(this.#newButton(x, y));
    }
    element.append(...this.#buttons);
  }

  /** @returns {Cell[]} */
  get cells() {
    return this.#buttons.flatMap((button, at) =>
      isAlive(button) ? [[at % SIDE, Math.floor(at / SIDE)]] : [],
    );
  }

  set cells(cells) {
    const alive = new Set(cells.map(([x, y]) => y * SIDE + x));
    for (const [at, button] of this.#buttons.entries()) setAlive(button, alive.has(at));
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  #newButton(x, y) {
    const button = h("button", { type: "button", "aria-label": `Cell ${x}, ${y}` });
    button.tabIndex = x || y ? -1 : 0;
    // A mouse draws from the moment it is pressed. A finger has to tap, so that it can scroll too.
    button.onpointerdown = (event) => {
      this.#isDragging = event.pointerType === "mouse" && event.button === 0;
      this.#paintsAlive = !isAlive(button);
      if (this.#isDragging) this.#edit(button, this.#paintsAlive);
    };
    button.onpointerenter = (event) => {
      this.#isDragging &&= event.buttons === 1;
      if (this.#isDragging) this.#edit(button, this.#paintsAlive);
    };
    button.onclick = (event) => {
      if (!this.#isDragging || event.detail === 0) this.#edit(button, !isAlive(button));
    };
    button.onfocus = () => {
      for (const other of this.#buttons) other.tabIndex = other === button ? 0 : -1;
    };
    button.onkeydown = (event) => {
      if (!(event.key in ARROWS) || event.altKey || event.metaKey) return;
      event.preventDefault();
      const [dx, dy] = ARROWS[event.key];
      if (x + dx >= 0 && x + dx < SIDE) this.#buttons[(y + dy) * SIDE + x + dx]?.focus();
    };
    return button;
  }

  /**
   * @param {HTMLElement} button
   * @param {boolean} alive
   */
  #edit(button, alive) {
    if (alive === isAlive(button)) return;
    setAlive(button, alive);
    this.#onEdit();
  }
}

/** @param {HTMLElement} button */
function isAlive(button) {
  return button.getAttribute("aria-pressed") === "true";
}

/**
 * @param {HTMLElement} button
 * @param {boolean} alive
 */
function setAlive(button, alive) {
  button.setAttribute("aria-pressed", String(alive));
}
