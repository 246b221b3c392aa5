// One of the sparse engine's lists, shown three ways.

import { h, svg } from "../applet/dom.js";
import { SIDE } from "./board.js";
import { drawing, rectangle, ruling, table, words } from "./parts.js";

/** @import { ListEntry, SparseFigure } from "../applet/types.js" */
/** @import { Cell } from "./board.js" */

/** The board, and the ring of cells that it can reach in a generation. */
const BOX = [-1, -1, SIDE + 2, SIDE + 2];

/**
 * Each accumulator at its place.
 * @param {string} title
 * @param {ListEntry[]} entries
 * @param {Cell} followed
 * @param {(place: Cell) => void} onPick
 */
export function grid(title, entries, followed, onPick) {
  const tints = entries.map(({ x, y, accumulator }) => {
    const opacity = 0.14 + accumulator / 45;
    return svg("rect", { x, y, width: 1, height: 1, class: "tint", opacity });
  });
  const picture = drawing(
    BOX,
    `${title}: the accumulators at ${entries.length} places`,
    rectangle(BOX, "ground"),
    ...tints,
    ruling(BOX),
    ...entries.map(({ x, y, accumulator }) => words(x + 0.5, y + 0.5, accumulator, "sum", 0.62)),
    rectangle([...followed, 1, 1], "ring"),
  );
  picture.classList.add("pickable");
  picture.addEventListener("click", ({ clientX, clientY }) => {
    const { left, top, width } = picture.getBoundingClientRect();
    const offsets = [clientX - left, clientY - top];
    onPick(offsets.map((offset) => BOX[0] + Math.floor((offset / width) * BOX[2])));
  });
  return picture;
}

/**
 * Each integer beside its binary digits, cut into their fields.
 * @param {string} title
 * @param {ListEntry[]} entries
 * @param {ListEntry | undefined} followed
 * @param {SparseFigure} widths
 */
export function bitList(title, entries, followed, { xBits, accumulatorBits }) {
  const rows = entries.map(({ entry, accumulator }) => {
    const bits = entry.toString(2).padStart(2 * xBits + accumulatorBits, "0");
    const sum = h("span", { class: "accumulator" }, bits.slice(2 * xBits));
    const fields = [bits.slice(0, xBits), bits.slice(xBits, 2 * xBits), sum];
    return [String(entry), ...fields, String(accumulator)];
  });
  const list = table(["integer", "y", "x", "acc.", "="], rows);
  if (followed) list.tBodies[0].rows[entries.indexOf(followed)].className = "followed";
  return scroller(`${title}, in binary`, "tall", list);
}

/**
 * @param {string} title
 * @param {ListEntry[]} entries
 * @param {ListEntry | undefined} followed
 */
export function plainList(title, entries, followed) {
  const items = entries.map((entry) =>
    h("li", { class: entry === followed && "followed" }, String(entry.entry)),
  );
  return scroller(`${title}, as integers`, "short", h("ol", {}, ...items));
}

/**
 * Scrolls each list, and not the page, to its followed entry.
 * @param {HTMLElement} section
 */
export function revealFollowed(section) {
  for (const entry of section.querySelectorAll(".scroller .followed")) {
    const list = /** @type {HTMLElement} */ (entry.closest(".scroller"));
    const below = entry.getBoundingClientRect().top - list.getBoundingClientRect().top;
    list.scrollTop = below - (list.clientHeight - entry.clientHeight) / 2;
  }
}

/**
 * @param {string} label
 * @param {string} className
 * @param {HTMLElement} list
 */
function scroller(label, className, list) {
  const attributes = { class: `scroller ${className}`, role: "group", "aria-label": label };
  return h("div", { ...attributes, tabindex: 0 }, list);
}
