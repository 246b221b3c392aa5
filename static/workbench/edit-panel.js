// Edit: the tools, what can be done to a selection or a stamp, the catalog's parts, and the rule.

import { button, form, h, icon, iconButton, setText } from "../applet/dom.js";
import { ARROWS } from "../applet/keys.js";
import { brief } from "../applet/numbers.js";
import { catalog } from "../applet/sources.js";
import { ICONS } from "./icons.js";
import { group, hint, ignore, panel, row } from "./parts.js";

/** @import { Player } from "../applet/player.js" */
/** @import { Panel, Workbench } from "./workbench.js" */

const ADVICE = {
  Draw: "Click or drag to draw, or on a live cell to erase.",
  Erase: "Click or drag to erase.",
  Select: "Drag to select; drag a selection to move it.",
  Pan: "Drag to move the view.",
  Why: "Point at a cell to learn what will become of it.",
};
const TURNS = {
  "Turn left": "rccw",
  "Turn right": "rcw",
  "Flip left to right": "flip_x",
  "Flip top to bottom": "flip_y",
};
const FILL_DENSITY = 0.375;

/**
 * @param {Workbench} workbench
 * @returns {Panel}
 */
export function editPanel(workbench) {
  const { player, tools } = workbench;
  const advice = h("p", { class: "hint advice", "aria-live": "polite" });
  const toolButtons = Object.keys(ADVICE).map((name) =>
    h(
      "button",
      { type: "button", onclick: () => tools.choose(name.toLowerCase()) },
      icon(ICONS[name]),
      name,
    ),
  );
  const showTool = () => {
    for (const [index, [name, text]] of Object.entries(ADVICE).entries()) {
      const isCurrent = name.toLowerCase() === tools.current;
      toolButtons[index].ariaPressed = String(isCurrent);
      if (isCurrent) setText(advice, (name === "Why" && tools.explanation) || text);
    }
  };
  tools.addEventListener("change", showTool);

  const forStamp = row(
    button("Place", () => player.send("edit.land"), "primary"),
    button("Advance", () => player.send("edit.advance_stamp")),
    button("Discard", () => player.send("edit.deselect")),
  );
  const selectAll = button("", () =>
    player.send(player.status?.selection ? "edit.deselect" : "edit.select_all"),
  );
  const forCells = h(
    "div",
    { class: "row thirds" },
    button("Cut", () => workbench.clipboard.copy({ cut: true })),
    button("Copy", () => workbench.clipboard.copy()),
    button("Paste", () => workbench.clipboard.paste()),
    button("Clear", () => player.send("edit.clear")),
    button("Random", () => player.send("edit.fill", { density: FILL_DENSITY })),
    selectAll,
  );
  const target = group("", forStamp, moves(player), forCells);
  const rule = ruleChooser(player);
  const element = panel(
    h("div", { class: "toolbox", role: "group", "aria-label": "Tool" }, ...toolButtons),
    advice,
    target,
    group("Stamp a pattern from the catalog", stampChooser(workbench)),
    group("Rule", rule.element),
  );

  return {
    element,
    onOpen: () => tools.choose("draw"),
    onClose: () => {
      tools.choose("pan");
      if (tools.hasStamp) player.send("edit.deselect");
    },
    onFrame: ({ hasStamp, selection, rule: current }) => {
      const size = selection?.box
        .slice(2)
        .map((side) => brief(side, 7))
        .join(" × ");
      setText(
        target.children[0],
        hasStamp ? `Stamp, ${size}` : size ? `Selection, ${size}` : "Whole pattern",
      );
      setText(selectAll, selection ? "Deselect" : "Select all");
      if (hasStamp && forStamp.hidden) target.scrollIntoView({ block: "nearest" });
      if ((hasStamp ? forCells : forStamp).matches(":focus-within"))
        player.canvas.focus({ preventScroll: true });
      forStamp.hidden = !hasStamp;
      forCells.hidden = hasStamp;
      rule.show(current);
    },
  };
}

/** @param {Player} player */
function moves(player) {
  const turns = Object.entries(TURNS).map(([label, name]) =>
    iconButton(label, ICONS[label], () => player.send("edit.transform", { name })),
  );
  const nudges = Object.entries(ARROWS).map(([key, [dx, dy]]) => {
    const label = `Move ${key.replace("Arrow", "").toLowerCase()}`;
    return iconButton(label, ICONS[label], () => player.send("edit.nudge", { dx, dy }));
  });
  return h("div", { class: "row moves" }, ...turns, ...nudges);
}

/** @param {Workbench} workbench */
function stampChooser({ player, tools }) {
  const names = h("datalist", { id: "catalog-names" });
  const name = h("input", {
    list: names.id,
    "aria-label": "Pattern to stamp",
    placeholder: "Glider, Eater 1, …",
    required: true,
  });
  catalog().then(
    (entries) => names.append(...entries.map((entry) => h("option", { value: entry.name }))),
    ignore,
  );
  const pickUp = async () => {
    const wanted = name.value.trim().toLowerCase();
    const entries = await catalog().catch(() => []);
    const spellings = entries.map((entry) =>
      [entry.slug, entry.name, ...entry.aliases].map((text) => text.toLowerCase()),
    );
    const exact = spellings.findIndex((texts) => texts.includes(wanted));
    const found =
      exact >= 0
        ? exact
        : spellings.findIndex((texts) => texts.some((text) => text.startsWith(wanted)));
    player.controller.notices.clear();
    await tools.stampFromCatalog(entries[found]?.slug ?? name.value);
  };
  return form(pickUp, "row", name, names, h("button", {}, "Stamp"));
}

/** @param {Player} player */
function ruleChooser(player) {
  const presets = h(
    "select",
    { "aria-label": "Named rule" },
    h("option", { value: "", disabled: true }, "Other"),
  );
  const text = h("input", {
    "aria-label": "Rule",
    required: true,
    autocapitalize: "characters",
    spellcheck: "false",
  });
  let shown = "";
  /** @param {string} rule */
  const show = (rule) => {
    if (rule === shown) return;
    shown = text.value = presets.value = rule;
    if (presets.selectedIndex < 0) presets.value = "";
  };
  /** @param {string} rule */
  const set = (rule) =>
    player.send("edit.set_rule", { rule }).then(() => player.controller.notices.clear(), ignore);
  presets.onchange = () => set(presets.value);
  player.send("edit.named_rules").then((rules) => {
    presets.prepend(...Object.entries(rules).map(([name, value]) => h("option", { value }, name)));
    shown = "";
    show(player.status?.rule ?? "");
  }, ignore);
  const element = h(
    "div",
    { class: "stack" },
    presets,
    form(() => set(text.value), "row", text, h("button", {}, "Set")),
    hint("B3/S23: born with 3 neighbours, survives with 2 or 3."),
  );
  return { element, show };
}
