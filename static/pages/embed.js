// embed.html: one applet that fills an iframe. The fragment holds its attributes, or a share link.

import { controllerOf } from "../applet/controller.js";
import { h } from "../applet/dom.js";
import "../life-applet.js";

const ATTRIBUTES = [
  "pattern",
  "src",
  "autoplay",
  "speed",
  "view",
  "rule",
  "generation",
  "theme",
  "controls",
];

function show() {
  const fragment = location.hash.slice(1);
  const fields = new URLSearchParams(fragment);
  const applet = /** @type {HTMLElement} */ (document.createElement("life-applet"));
  for (const [name, value] of fields)
    if (ATTRIBUTES.includes(name)) applet.setAttribute(name, value);
  if (fields.has("v") || fields.has("cells")) {
    controllerOf(applet).setOpener(async (player, play) => {
      await player.opener.openFragment(fragment, false);
      for (const name of ["speed", "rule", "generation"]) await player.applyAttribute(name);
      if (play) await player.play();
    });
  }
  document.body.replaceChildren(h("main", {}, h("h1", {}, "Life applet"), applet));
}

addEventListener("hashchange", show);
show();
