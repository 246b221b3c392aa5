// embed.html: one applet that fills an iframe. The fragment holds its attributes, or a share link.

import { h } from "../applet/dom.js";
import "../life-applet.js";

/** @type {string[]} */
const ATTRIBUTES = Reflect.get(customElements.get("life-applet") ?? {}, "observedAttributes");

function show() {
  const fields = new URLSearchParams(location.hash.slice(1));
  const applet = document.createElement("life-applet");
  for (const [name, value] of fields)
    if (ATTRIBUTES.includes(name)) applet.setAttribute(name, value);
  const isLink = !fields.has("pattern") && (fields.has("v") || fields.has("cells"));
  // In a link, only commas stand between the numbers of `view`.
  if (isLink) applet.setAttribute("src", location.hash.replace(/\+|%20/g, ","));
  document.body.replaceChildren(h("main", {}, h("h1", {}, "Life applet"), applet));
}

addEventListener("hashchange", show);
show();
