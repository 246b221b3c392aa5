// The pattern that an element's attributes or content give.

import { catalogPattern, newKey } from "./opening.js";
import { fetchBytes, fileName } from "./sources.js";

/** @import { Opening } from "./opening.js" */
/** @import { Player } from "./player.js" */

/** @param {Player} player */
export async function openOwnPattern(player) {
  const { element, autoplays } = player.controller;
  const generation = element.getAttribute("generation");
  await player.opener.open(ownPattern(element, autoplays && !generation));
  if (!generation) return;
  await player.goTo(generation);
  if (autoplays) await player.play();
}

/**
 * @param {HTMLElement} element
 * @param {boolean} play
 * @returns {Promise<Opening>}
 */
async function ownPattern(element, play) {
  const [slug, src, view, rule, speed] = ["pattern", "src", "view", "rule", "speed"].map((name) =>
    element.getAttribute(name),
  );
  const args = { key: newKey(), view, pin_view: Boolean(view), rule, play };
  if (slug && !src) return catalogPattern(slug, args, speed);
  const address = src || element.querySelector("img")?.src;
  if (address) {
    const url = new URL(address, document.baseURI);
    return { call: ["file.open", args, await fetchBytes(url)], name: fileName(url), speed };
  }
  const text = linesOf(element);
  if (!text.trim()) return { call: ["file.blank", { key: args.key }], speed };
  return { call: ["file.open", args, new TextEncoder().encode(text)], speed };
}

/**
 * A node's text, with the line breaks that a blog's editor turns into markup.
 * @param {Node} node
 * @returns {string}
 */
function linesOf(node) {
  if (node instanceof Text) return node.data;
  const text = [...node.childNodes].map(linesOf).join("");
  const hasOwnBreak = text.endsWith("\n") || /^\s*\n/.test(node.nextSibling?.nodeValue ?? "");
  return /^(BR|P|DIV)$/.test(node.nodeName) && !hasOwnBreak ? `${text}\n` : text;
}
