// What the panels are put together from.

import { h } from "../applet/dom.js";

/** @import { Child } from "../applet/dom.js" */

/** @param {Child[]} children */
export function panel(...children) {
  return h("div", { class: "panel" }, ...children);
}

/**
 * @param {string} title
 * @param {Child[]} children
 */
export function group(title, ...children) {
  return h("fieldset", {}, h("legend", {}, title), ...children);
}

/** @param {Child[]} children */
export function row(...children) {
  return h("div", { class: "row" }, ...children);
}

/** @param {Child[]} children */
export function hint(...children) {
  return h("p", { class: "hint" }, ...children);
}

/**
 * @param {string} label
 * @param {HTMLElement} control
 * @param {string} [className]
 */
export function field(label, control, className) {
  control.ariaLabel = label; // or a menu's name would include its options
  return h("label", { class: className }, h("span", {}, label), control);
}

/** @param {string[][]} choices each a value and its name */
export function menu(...choices) {
  return h("select", {}, ...options(choices));
}

/**
 * @param {string} label
 * @param {string[][]} choices
 */
export function optionGroup(label, choices) {
  return h("optgroup", { label }, ...options(choices));
}

/** @param {string[][]} choices */
export function options(choices) {
  return choices.map(([value, name]) => new Option(name, value));
}

/** @param {HTMLSelectElement} select of "on", "off", and "" for no answer */
export function onOrOff({ value }) {
  return value ? value === "on" : null;
}

/**
 * @param {string} label
 * @param {(on: boolean) => unknown} onToggle
 */
export function checkbox(label, onToggle) {
  const input = h("input", { type: "checkbox", onchange: () => onToggle(input.checked) });
  return { input, element: h("label", { class: "check" }, input, label) };
}

/**
 * Hands the user a file.
 * @param {Uint8Array<ArrayBuffer> | string} content
 * @param {string | null | undefined} title the pattern's name
 * @param {string} ending
 */
export function download(content, title, ending) {
  const stem = (title ?? "").replace(/\.\w{1,5}$/, "").replace(/[^\p{L}\p{N}]+/gu, "-");
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  const name = stem.replace(/^-|-$/g, "").slice(0, 60).toLowerCase() || "pattern";
  h("a", { href, download: name + ending }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** For a failure that the user has been shown already. */
export function ignore() {}
