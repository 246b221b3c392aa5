// Open: an empty board, a file, pasted text or saved work; and how much memory to use.

import { button, form, h, iconButton } from "../applet/dom.js";
import { CLOSE_ICON } from "../applet/notices.js";
import { counted } from "../applet/numbers.js";
import { newKey } from "../applet/opening.js";
import { group, hint, ignore, panel, row } from "./parts.js";
import { openWork } from "./saved-work.js";
import { deleteWork, listWork, preference } from "./storage.js";

/** @import { Player } from "../applet/player.js" */
/** @import { Listed } from "./storage.js" */
/** @import { Panel, Workbench } from "./workbench.js" */

const BUDGETS = [32, 64, 128, 256, 512, 1024, 2048];

/**
 * @param {Workbench} workbench
 * @returns {Panel}
 */
export function openPanel({ player, tools, signal }) {
  const picker = h("input", { type: "file", hidden: true });
  picker.onchange = () => {
    if (picker.files?.[0]) player.opener.openFile(picker.files[0]).catch(ignore);
    picker.value = "";
  };
  const blank = () =>
    player.opener
      .open({ call: ["file.blank", { key: newKey() }], speed: "8" })
      .then(() => tools.takeUp("draw"), ignore);
  const text = h("textarea", {
    "aria-label": "Pattern text",
    placeholder: "bo$2bo$3o!",
    required: true,
    spellcheck: "false",
  });

  const saved = h("ul", { class: "saved" });
  const showSaved = () => {
    if (!saved.isConnected || saved.matches(":focus-within, :hover")) return;
    saved.replaceChildren(...listWork().map((work) => savedRow(player, work)));
  };
  player.addEventListener("saved", () => setTimeout(showSaved), { signal });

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
    row(
      button("Open a file…", () => picker.click(), "primary"),
      button("New board", blank),
      picker,
    ),
    hint(
      "RLE, plaintext, Life 1.05 and 1.06, macrocell, apgcodes, GIF and PNG. You can also paste or drop one anywhere on the page.",
    ),
    form(
      () => player.opener.openText(text.value).catch(ignore),
      "stack",
      text,
      row(h("button", {}, "Open this text")),
    ),
    group("Saved in this browser", saved),
    group("Memory for the engines and the history", budget),
  );
  const onOpen = () => {
    showSaved();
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

/**
 * @param {Player} player
 * @param {Listed} work
 */
function savedRow(player, { key, name, population, savedAt }) {
  const title = name;
  const when = new Date(savedAt).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const remove = () => {
    if (!confirm(`Delete "${title}", saved ${when}, for good?`)) return;
    deleteWork(key);
    player.dispatchEvent(new Event("deleted"));
    item.remove();
    player.canvas.focus({ preventScroll: true });
  };
  const open = h(
    "button",
    { type: "button", onclick: () => openWork(player, key).catch(ignore) },
    h("span", {}, title),
    h("span", { class: "hint" }, `${counted(population, "cell")}, ${when}`),
  );
  const item = h("li", {}, open, iconButton(`Delete ${title}`, CLOSE_ICON, remove));
  return item;
}
