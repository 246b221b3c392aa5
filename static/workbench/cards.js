// A pattern in a list: its thumbnail, its name and a line about it.

import { css, h, svg } from "../applet/dom.js";

/** @import { Thumbnail } from "../applet/types.js" */

const SIDES = { least: 8, most: 48 };

export const cardStyles = css`
.cards { margin: 0; padding: 0; list-style: none; }
.cards li { display: flex; align-items: center; min-height: 60px; }
.cards .card { flex: 1; justify-content: start; gap: 10px; min-width: 0; padding: 4px; border: 0; text-align: left; }
.card > span { display: grid; min-width: 0; overflow-wrap: anywhere; }
.card[aria-current="true"] { background: var(--tint); }
.cards .card:disabled { opacity: 1; color: var(--muted); }
.thumbnail {
  flex: none; width: 52px; height: 52px; padding: 2px; fill: var(--cell); shape-rendering: crispEdges;
  background: var(--background); border: 1px solid var(--border); border-radius: 6px;
}
.cards form { flex: 1; flex-wrap: nowrap; }
.cards.saved:empty::before { content: "What you draw or open is kept here."; color: var(--muted); font-size: 13px; }
`;

/**
 * @param {string} name
 * @param {string} facts
 * @param {Thumbnail} [thumbnail]
 */
export function card(name, facts, thumbnail) {
  const words = h("span", {}, h("span", {}, name), h("span", { class: "hint" }, facts));
  return h("button", { type: "button", class: "card" }, picture(thumbnail), words);
}

/** @param {Thumbnail} [thumbnail] from storage, where it may have been damaged */
export function picture(thumbnail) {
  const rows = Array.isArray(thumbnail?.rows) ? thumbnail.rows.slice(0, SIDES.most) : [];
  const width = Math.min(Number(thumbnail?.width) || 0, SIDES.most);
  let path = "";
  for (const [y, bits] of rows.entries()) {
    for (let x = 0; x < width; x++) if (Math.floor(bits / 2 ** x) % 2) path += `M${x} ${y}h1v1h-1z`;
  }
  const side = Math.max(width, rows.length, SIDES.least);
  const viewBox = [(width - side) / 2, (rows.length - side) / 2, side, side].join(" ");
  return svg(
    "svg",
    { class: "thumbnail", viewBox, "aria-hidden": "true" },
    svg("path", { d: path }),
  );
}
