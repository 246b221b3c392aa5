// A file or text that the user has brought, and the place where several wait for a choice.

import { h } from "../applet/dom.js";
import { fileBytes } from "../applet/sources.js";

/** @import { Workbench } from "./workbench.js" */

/** @typedef {File | string} Brought a file, or text */

/** @type {WeakMap<Workbench, HTMLElement>} */
const galleries = new WeakMap();

/**
 * The place in the Open panel for patterns to choose from.
 * @param {Workbench} workbench
 */
export function galleryOf(workbench) {
  const gallery = galleries.get(workbench) ?? h("div", { class: "stack" });
  galleries.set(workbench, gallery);
  return gallery;
}

/** @param {Brought} item */
export async function bytesOf(item) {
  return item instanceof File ? fileBytes(item) : new TextEncoder().encode(item);
}

/** @param {Brought} item */
export function nameOf(item) {
  return item instanceof File ? item.name : undefined;
}
