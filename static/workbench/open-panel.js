// Open: an empty board, a file, pasted text or saved work; and how much memory to use.

import { button, form, h } from "../applet/dom.js";
import { newKey } from "../applet/opening.js";
import { galleryOf } from "./brought.js";
import { bring } from "./intake.js";
import { group, hint, ignore, panel, row } from "./parts.js";
import { preference } from "./storage.js";

/** @import { Player } from "../applet/player.js" */
/** @import { Panel, Workbench } from "./workbench.js" */

const BUDGETS = [32, 64, 128, 256, 512, 1024, 2048];

/**
 * @param {Workbench} workbench
 * @returns {Promise<Panel>}
 */
export async function openPanel(workbench) {
  const { player, tools, signal } = workbench;
  const { SavedList } = await import("./saved-list.js");
  const picker = h("input", { type: "file", multiple: true, hidden: true });
  picker.onchange = () => {
    if (picker.files?.length) bring(workbench, [...picker.files]);
    picker.value = "";
  };
  const blank = () =>
    player.opener
      .open({ call: ["open.blank", { key: newKey() }], speed: "8" })
      .then(() => tools.takeUp("draw"), ignore);
  const text = h("textarea", {
    "aria-label": "Pattern text",
    placeholder: "bo$2bo$3o!",
    required: true,
    spellcheck: "false",
  });

  const saved = new SavedList(player, signal);

  const budget = h("select", { "aria-label": "Memory budget" });
  /** @param {number} megabytes */
  const showBudget = (megabytes) => {
    const sizes = [...new Set([...BUDGETS, megabytes])].sort((a, b) => a - b);
    budget.replaceChildren(
      ...sizes.map((size) =>
        h("option", { value: size, selected: size === megabytes }, `${size} MB`),
      ),
    );
  };
  budget.onchange = () => {
    preference("budget", budget.value);
    player.send("memory.megabytes", { budget: Number(budget.value) });
  };

  const element = panel(
    galleryOf(workbench),
    row(
      button("Open a file…", () => picker.click(), "primary"),
      button("New board", blank),
      picker,
    ),
    hint(
      "RLE, plaintext, Life 1.05 and 1.06, macrocell, MCell, apgcodes, GIF and PNG, and Golly’s .rule files. You can also paste or drop one anywhere on the page.",
    ),
    saved.element,
    form(
      () => bring(workbench, [text.value]),
      "stack",
      text,
      row(h("button", {}, "Open this text")),
    ),
    group("Memory for the engines and the history", budget),
  );
  const onOpen = () => {
    saved.show();
    player.send("memory.megabytes").then(showBudget, ignore);
  };
  return { element, onOpen };
}

/** @param {Player} player */
export function restoreBudget(player) {
  const budget = Number(preference("budget"));
  if (budget > 0 && budget <= Math.max(...BUDGETS))
    player.channel.send("memory.megabytes", { budget }).catch(ignore);
}
