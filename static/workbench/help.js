// The sheet of keys, made from the bindings themselves.

import { h, iconButton } from "../applet/dom.js";
import { CLOSE_ICON } from "../applet/notices.js";
import { hint } from "./parts.js";

/** @import { Player } from "../applet/player.js" */
/** @import { KeyBinding } from "../applet/types.js" */

/** @param {Player} player */
export function showHelp(player) {
  const { basic, extra } = player.keys;
  const forLabels = extra.filter((binding) => binding.isForLabels);
  const forCells = extra.filter((binding) => !binding.isForLabels);
  const close = iconButton("Close", CLOSE_ICON, () => dialog.close());
  const dialog = h(
    "dialog",
    { class: "help", "aria-label": "Keys", onclose: () => dialog.remove() },
    h("header", {}, h("h2", {}, "Keys"), close),
    h(
      "div",
      { class: "sheet", tabindex: 0, role: "group", "aria-label": "List of keys" },
      h("div", {}, list("Running and looking", basic), list("Labels and arrows", forLabels)),
      list("Editing", forCells),
    ),
    hint("Drag to pan; while editing, with the right button or two fingers. On a Mac, Ctrl is ⌘."),
  );
  player.controller.frame.append(dialog);
  dialog.showModal();
}

/**
 * @param {string} title
 * @param {KeyBinding[]} bindings
 */
function list(title, bindings) {
  const rows = bindings.flatMap(({ keys, shown, label }) => {
    const names = shown
      ? [shown]
      : keys.map((key) => key.replace(/\b[a-z]$/, (letter) => letter.toUpperCase()));
    return [h("dt", {}, ...names.map((name) => h("kbd", {}, name))), h("dd", {}, label)];
  });
  return h("div", {}, h("h3", {}, title), h("dl", {}, ...rows));
}
