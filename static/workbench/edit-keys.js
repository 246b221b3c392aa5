// The workbench's keys. They are tried in order, and before the applet's own.

import { ARROWS } from "../applet/keys.js";
import { showHelp } from "./help.js";
import { ignore } from "./parts.js";

/** @import { KeyBinding } from "../applet/types.js" */
/** @import { Workbench } from "./workbench.js" */

const ARROW_KEYS = Object.keys(ARROWS);

/**
 * @param {Workbench} workbench
 * @returns {KeyBinding[]}
 */
export function editKeys(workbench) {
  const { player, tools, clipboard } = workbench;
  const hasStamp = () => tools.hasStamp;
  const hasTarget = () => Boolean(player.status?.selection);
  // Other panels keep the selection to look at, and a stray key there must not move its cells.
  const canMove = () => hasTarget() && workbench.opened === "Edit";
  const isEditing = () => tools.current !== "pan";
  const noTextIsSelected = () => !String(getSelection());
  /** @param {string} name */
  const transform = (name) => player.send("edit.transform", { name });
  const sayCursor = () => {
    const { cursor, selection } = player.status ?? {};
    if (!cursor || ["why", "object"].includes(tools.current)) return;
    const size = selection ? ` ${selection.box[2]} by ${selection.box[3]} selected.` : "";
    player.controller.notices.speak(
      `${cursor.box[0]}, ${cursor.box[1]}: ${cursor.alive ? "alive" : "dead"}.${size}`,
    );
  };
  /** @param {Promise<unknown>} done */
  const atCursor = (done) => done.then(sayCursor, ignore);
  const toggle = () =>
    tools
      .takeUp(isEditing() && workbench.opened === "Edit" ? tools.current : "draw")
      .then(() => atCursor(player.send("edit.toggle", { state: tools.state })));

  return [
    { keys: ["F2"], label: "Draw", action: () => tools.takeUp("draw") },
    { keys: ["e"], label: "Erase", action: () => tools.takeUp("erase") },
    { keys: ["F3", "w"], label: "Explain a cell", action: () => tools.takeUp("why") },
    { keys: ["F4"], label: "Select", action: () => tools.takeUp("select") },
    ...labelKeys(workbench).map((binding) => ({ ...binding, isForLabels: true })),
    { keys: ["p"], label: "Pan", action: () => tools.choose("pan") },
    { keys: ["F6", "i"], label: "Identify", action: () => workbench.open("Identify") },
    { keys: ["o"], label: "Name the object at the cursor", action: () => tools.pointByKeyboard() },
    {
      keys: ["Enter"],
      label: "Place the stamp",
      when: hasStamp,
      action: () => player.send("edit.land"),
    },
    {
      keys: [" "],
      shown: "Space",
      label: "Advance the stamp",
      when: hasStamp,
      action: () => player.send("edit.advance_stamp"),
    },
    {
      keys: ["Ctrl+ "],
      shown: "Ctrl+Space",
      label: "Advance only the selection",
      when: () => hasTarget() && !hasStamp(),
      action: () => player.send("phase.advance"),
    },
    {
      keys: ARROW_KEYS,
      shown: "Arrows",
      label: "Move the stamp or the selected cells",
      when: canMove,
      action: (key) => player.send("edit.nudge", direction(key)),
    },
    {
      keys: ARROW_KEYS,
      shown: "Arrows",
      label: "Move the cell cursor, while editing or naming",
      when: isEditing,
      action: (key) => atCursor(player.send("edit.move_cursor", direction(key))),
    },
    {
      keys: ARROW_KEYS.map((key) => `Shift+${key}`),
      shown: "Shift+Arrows",
      label: "Select from the cursor",
      when: isEditing,
      action: (key) =>
        atCursor(player.send("edit.move_cursor", { ...direction(key), select: true })),
    },
    { keys: ["d"], label: "Draw or erase the cell at the cursor", action: toggle },
    { keys: [">"], label: "Turn right", when: canMove, action: () => transform("rcw") },
    { keys: ["<"], label: "Turn left", when: canMove, action: () => transform("rccw") },
    {
      keys: ["x"],
      label: "Flip left to right",
      when: canMove,
      action: () => transform("flip_x"),
    },
    {
      keys: ["y"],
      label: "Flip top to bottom",
      when: canMove,
      action: () => transform("flip_y"),
    },
    {
      keys: ["Delete"],
      label: "Clear the selection",
      when: hasTarget,
      action: () => player.send("edit.clear"),
    },
    {
      keys: ["Escape"],
      label: "Drop the stamp or the selection",
      when: () => hasTarget() && !player.status?.job,
      action: () => player.send("edit.deselect"),
    },
    {
      keys: ["Ctrl+a"],
      label: "Select all",
      action: () => tools.takeUp("select").then(() => player.send("edit.select_all")),
    },
    {
      keys: ["Ctrl+c"],
      label: "Copy as RLE",
      when: noTextIsSelected,
      action: () => clipboard.copy(),
    },
    {
      keys: ["Ctrl+x"],
      label: "Cut",
      when: hasTarget,
      action: () => clipboard.copy({ cut: true }),
    },
    {
      keys: [],
      shown: "Ctrl+V",
      label: "Open what is on the clipboard; while editing, stamp it",
      action: ignore,
    },
    { keys: ["Ctrl+z"], label: "Undo", action: () => workbench.revisit("undo") },
    { keys: ["Ctrl+y", "Ctrl+Shift+z"], label: "Redo", action: () => workbench.revisit("redo") },
    {
      keys: ["Escape"],
      label: "Close the panel",
      when: () => Boolean(workbench.opened) && !player.playing && !player.status?.job,
      action: () => workbench.open(undefined),
    },
    { keys: ["?"], label: "This sheet", action: () => showHelp(player) },
  ];
}

/**
 * @param {Workbench} workbench
 * @returns {KeyBinding[]}
 */
function labelKeys({ player, tools }) {
  const isLabelling = () => tools.current === "label" && !tools.hasStamp;
  const hasChoice = () => isLabelling() && player.status?.script?.chosenAnnotation != null;
  return [
    {
      keys: ["l"],
      label: "Label; again, add one at the cursor",
      action: () => (isLabelling() ? tools.addLabel() : tools.takeUp("label")),
    },
    {
      keys: ["a"],
      label: "Add an arrow, while labelling",
      when: isLabelling,
      action: () => player.send("label.add", { arrow: true }),
    },
    {
      keys: ARROW_KEYS.flatMap((key) => [key, `Shift+${key}`]),
      shown: "Arrows",
      label: "Move the chosen label or arrow; with Shift, its head",
      when: hasChoice,
      action: (key) =>
        player.send("label.nudge", { ...direction(key), last_point: key.startsWith("Shift") }),
    },
    {
      keys: ["Delete"],
      label: "Delete the chosen label or arrow",
      when: hasChoice,
      action: () => player.send("label.delete"),
    },
    {
      keys: ["Escape"],
      label: "Let go of the label or arrow",
      when: hasChoice,
      action: () => player.send("label.choose", { number: null }),
    },
  ];
}

/** @param {string} key an arrow key, with any modifiers */
function direction(key) {
  const [dx, dy] = ARROWS[key.replace(/.*\+/, "")];
  return { dx, dy };
}
