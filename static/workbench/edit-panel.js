// Edit: the tools, what can be done to a selection or a stamp, the catalog's parts, and the rule.

import { button, form, h, icon, iconButton, setText, update } from "../applet/dom.js";
import { ARROWS } from "../applet/keys.js";
import { brief } from "../applet/numbers.js";
import { catalog } from "../applet/sources.js";
import { ICONS } from "./icons.js";
import { group, ignore, panel, row } from "./parts.js";
import { rulePicker } from "./rule-picker.js";

/** @import { Player } from "../applet/player.js" */
/** @import { CatalogEntry } from "../applet/types.js" */
/** @import { Panel, Workbench } from "./workbench.js" */

const ADVICE = {
  Draw: "Click or drag to draw, or on a live cell to erase.",
  Erase: "Click or drag to erase.",
  Select: "Drag to select; drag a selection to move it.",
  Pan: "Drag to move the view.",
  Why: "Point at a cell to learn what will become of it.",
  Label: "Click to add a label, and drag to draw an arrow. Drag either to move it.",
};
const TURNS = {
  "Turn left": "rccw",
  "Turn right": "rcw",
  "Flip left to right": "flip_x",
  "Flip top to bottom": "flip_y",
};
const FILL_DENSITY = 0.375;
const MOST_SUGGESTIONS = 5;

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
  const labels = h("div", { hidden: true });
  const loadLabelEditor = async () => {
    const { labelEditor } = await import("./label-editor.js");
    if (!labels.firstChild) labels.append(labelEditor(workbench));
  };
  const showTarget = () => {
    const isLabelling = tools.current === "label" && !tools.hasStamp;
    update(labels, { hidden: !isLabelling });
    update(target, { hidden: isLabelling });
  };
  const showTool = () => {
    showTarget();
    if (tools.current === "label")
      loadLabelEditor().catch((error) => player.controller.report(error));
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
  const advance = button("Advance the selection", () => player.send("phase.advance"));
  const forCells = h(
    "div",
    { class: "row thirds" },
    button("Cut", () => workbench.clipboard.copy({ cut: true })),
    button("Copy", () => workbench.clipboard.copy()),
    button("Paste", () => workbench.clipboard.paste()),
    button("Clear", () => player.send("edit.clear")),
    button("Random", () => player.send("edit.fill", { density: FILL_DENSITY, state: tools.state })),
    selectAll,
    advance,
  );
  const target = group("", forStamp, moves(player), forCells);
  // Place and Paste swap the rows, so the second click of a double click would hit another button.
  /** @type {EventTarget | null} */
  let firstClicked = null;
  /** @param {MouseEvent} event */
  const dropStrayClick = (event) => {
    const clicked = event.target instanceof Element ? event.target.closest("button") : null;
    if (event.detail <= 1) firstClicked = clicked;
    else if (clicked !== firstClicked) event.stopPropagation();
  };
  const rule = rulePicker(workbench);
  const element = panel(
    h("div", { class: "toolbox", role: "group", "aria-label": "Tool" }, ...toolButtons),
    rule.states,
    advice,
    labels,
    target,
    group("Stamp a pattern from the catalog", stampChooser(workbench)),
    group("Rule", rule.element),
  );
  element.addEventListener("click", dropStrayClick, { capture: true });

  return {
    element,
    onOpen: () => tools.choose("draw"),
    onClose: () => {
      tools.choose("pan");
      if (tools.hasStamp) player.send("edit.deselect");
    },
    onFrame: ({ hasStamp, selection, rule: current, revision }) => {
      const size = selection?.box
        .slice(2)
        .map((side) => brief(side, 7))
        .join(" × ");
      setText(
        target.children[0],
        hasStamp ? `Stamp, ${size}` : size ? `Selection, ${size}` : "Whole pattern",
      );
      setText(selectAll, selection ? "Deselect" : "Select all");
      if (!selection && advance.matches(":focus")) selectAll.focus();
      update(advance, { hidden: !selection });
      showTarget();
      if (hasStamp && forStamp.hidden) target.scrollIntoView({ block: "nearest" });
      if ((hasStamp ? forCells : forStamp).matches(":focus-within"))
        player.canvas.focus({ preventScroll: true });
      update(forStamp, { hidden: !hasStamp });
      update(forCells, { hidden: hasStamp });
      rule.show(current, revision);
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
    const found = entriesCalled(name.value, await catalog().catch(() => []));
    const { notices } = player.controller;
    notices.clear();
    if (found.length < 2) return tools.stampFromCatalog(found[0]?.slug ?? name.value);
    const actions = found
      .slice(0, MOST_SUGGESTIONS)
      .map((entry) => ({ label: entry.name, action: () => tools.stampFromCatalog(entry.slug) }));
    notices.show(`${found.length} patterns begin with "${name.value.trim()}".`, { actions });
  };
  return form(pickUp, "row", name, names, h("button", {}, "Stamp"));
}

/**
 * The entries with that name; failing that, with that alias; failing that, those that begin so.
 * Case, spaces and punctuation do not count.
 * @param {string} typed
 * @param {CatalogEntry[]} entries
 */
function entriesCalled(typed, entries) {
  /** @param {string} text */
  const plain = (text) =>
    text
      .normalize("NFKD")
      .toLowerCase()
      .replace(/^\s*the\s|[^\p{L}\p{N}]/gu, "");
  const wanted = plain(typed);
  if (!wanted) return [];
  /** @param {CatalogEntry} entry */
  const spellings = ({ name, slug, aliases }) => [name, slug, ...aliases].map(plain);
  const exact =
    entries.find(({ name, slug }) => plain(name) === wanted || plain(slug) === wanted) ??
    entries.find((entry) => spellings(entry).includes(wanted));
  if (exact) return [exact];
  return entries.filter((entry) => spellings(entry).some((text) => text.startsWith(wanted)));
}
