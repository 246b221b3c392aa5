// What the figures are made of. Drawings are SVG in which a cell is one unit wide.

import { h, svg } from "../applet/dom.js";
import { counted, grouped } from "../applet/numbers.js";
import { SIDE } from "./board.js";

/** @import { Child } from "../applet/dom.js" */
/** @import { Cell } from "./board.js" */
/** @typedef {number[]} Box x, y, width and height */

const FONT_SIZE = 20;

/**
 * @param {Box} box
 * @param {string} label
 * @param {Child[]} children
 */
export function drawing(box, label, ...children) {
  const attributes = { viewBox: box.join(" "), role: "img", "aria-label": label };
  return svg("svg", { ...attributes, class: "drawing" }, ...children);
}

/**
 * @param {Box} box
 * @param {string} className
 */
export function rectangle([x, y, width, height], className) {
  return svg("rect", { x, y, width, height, class: className });
}

/**
 * Text is set at a usual size and then scaled, since browsers misplace letters under a pixel high.
 * @param {number} x
 * @param {number} y
 * @param {string | number} text
 * @param {string} className
 * @param {number} size in the drawing's units
 */
export function words(x, y, text, className, size = 12.5) {
  const transform = `translate(${x} ${y}) scale(${size / FONT_SIZE})`;
  const attributes = { transform, dy: "0.35em", "font-size": FONT_SIZE, class: className };
  return svg("text", attributes, String(text));
}

/**
 * @param {number} x
 * @param {number} y
 * @param {Child[]} children
 */
export function placed(x, y, ...children) {
  return svg("g", { transform: `translate(${x} ${y})` }, ...children);
}

/** @param {Cell[]} cells */
export function liveCells(cells) {
  return svg("path", { class: "alive", d: cells.map(([x, y]) => `M${x} ${y}h1v1h-1z`).join("") });
}

/** @param {Box} box */
export function ruling([x, y, width, height]) {
  const columns = Array.from({ length: width + 1 }, (_, i) => `M${x + i} ${y}v${height}`);
  const rows = Array.from({ length: height + 1 }, (_, i) => `M${x} ${y + i}h${width}`);
  return svg("path", { class: "ruling", d: [...columns, ...rows].join("") });
}

/**
 * Cells, with grid lines.
 * @param {Box} box
 * @param {Cell[]} cells
 */
export function cellGrid(box, cells) {
  return svg("g", {}, rectangle(box, "ground"), liveCells(cells), ruling(box));
}

/** @param {Cell[]} cells */
export function boardPicture(cells) {
  const box = [0, 0, SIDE, SIDE];
  const attributes = { viewBox: box.join(" "), class: "drawing", "aria-hidden": "true" };
  return svg("svg", attributes, rectangle(box, "ground"), liveCells(cells));
}

/**
 * @param {string} title
 * @param {Child[]} children
 */
export function panel(title, ...children) {
  return h("div", { class: "panel" }, h("p", { class: "title" }, title), ...children);
}

/**
 * @param {string} className
 * @param {Child[]} children
 */
export function panels(className, ...children) {
  return h("div", { class: `panels ${className}` }, ...children);
}

/** @param {Child[]} children */
export function aside(...children) {
  return h("p", { class: "aside" }, ...children);
}

/** @param {Record<string, string>} values by their names */
export function readouts(values) {
  const pairs = Object.entries(values).map(([name, value]) =>
    h("div", {}, h("dt", {}, name), h("dd", {}, value)),
  );
  return h("dl", { class: "readouts" }, ...pairs);
}

/**
 * @param {string[]} headings
 * @param {Child[][]} rows each begins with its own heading
 */
export function table(headings, rows) {
  const head = h("tr", {}, ...headings.map((heading) => h("th", { scope: "col" }, heading)));
  const body = rows.map(([first, ...rest]) =>
    h("tr", {}, h("th", { scope: "row" }, first), ...rest.map((cell) => h("td", {}, cell))),
  );
  return h("table", {}, h("thead", {}, head), h("tbody", {}, ...body));
}

/**
 * @param {number} fraction
 * @param {string} className
 */
export function bar(fraction, className) {
  const filled = svg("rect", { width: `${100 * Math.min(fraction, 1)}%`, height: "100%" });
  return svg("svg", { class: `bar ${className}`, "aria-hidden": "true" }, filled);
}

/** @param {number} bytes */
export function memory(bytes) {
  if (bytes < 1024) return counted(String(bytes), "byte");
  const kilobytes = Math.round(bytes / 1024);
  return kilobytes < 1024 ? `${grouped(kilobytes)} kB` : `${(kilobytes / 1024).toFixed(1)} MB`;
}

/** @param {number} seconds */
export function duration(seconds) {
  if (seconds < 0.001) return "<1 ms";
  return seconds < 0.9995 ? `${Math.round(seconds * 1000)} ms` : `${seconds.toFixed(1)} s`;
}
