// The keyboard, after Golly and LifeViewer. Tab, F5 and Ctrl+R stay the browser's.

import { neighbourOf, SCRIPTED_SPEED } from "./speed.js";

/** @import { Player } from "./player.js" */
/** @import { KeyBinding } from "./types.js" */

/** @type {Record<string, [number, number]>} */
export const ARROWS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const ZOOM_KEYS = ["1", "2", "4", "8", "6", "3"];
const PAN_SHARE = 1 / 10;

export class Keys {
  /** @type {KeyBinding[]} the workbench's, which come first */
  extra = [];
  #player;

  /** @param {Player} player */
  constructor(player) {
    this.#player = player;
    this.basic = basicBindings(player);
    const { signal, controller } = player;
    controller.frame.addEventListener("keydown", (event) => this.handle(event), { signal });
  }

  /** @param {KeyboardEvent} event */
  handle(event) {
    if (event.defaultPrevented || !this.#player.status || belongsToTarget(event)) return;
    const key = nameOf(event);
    const { controls, playing, status } = this.#player;
    if (key === "Escape" && controls.bar.querySelector(":is(input, select):focus")) {
      controls.takeFocus();
      if (!playing && !status.job) return; // there is nothing to stop, and the panel stays open
    }
    const binding = [...this.extra, ...this.basic].find(
      ({ keys, when }) => keys.includes(key) && (when?.() ?? true),
    );
    if (!binding) return;
    event.preventDefault();
    binding.action(key);
  }
}

/**
 * @param {Player} player
 * @returns {KeyBinding[]}
 */
function basicBindings(player) {
  /** @param {1 | -1} direction */
  const changeSpeed = (direction) => {
    const { speed } = player.clock;
    const scripted = speed === SCRIPTED_SPEED && player.status?.script?.speed;
    player.setSpeed(neighbourOf(String(scripted || speed), direction));
  };
  /** @param {string} key */
  const pan = (key) => {
    const [dx, dy] = ARROWS[key].map((sign) => -sign * player.canvas.height * PAN_SHARE);
    player.send("view.pan", { dx, dy });
  };
  const isBusy = () => player.playing || Boolean(player.status?.job);
  const holdsPage = () => player.canvas.matches(".frame:not(.greedy) :focus");
  return [
    { keys: ["Enter"], label: "Run or pause", action: () => player.toggle() },
    { keys: [" "], shown: "Space", label: "One generation on", action: () => player.step("1") },
    { keys: ["Backspace", "b"], label: "One generation back", action: () => player.step("-1") },
    { keys: ["r"], label: "Reset", action: () => player.reset() },
    {
      keys: ["g", "Shift+n"],
      label: "Go to a generation",
      action: () => player.controls.askForGeneration(),
    },
    {
      keys: ["Escape"],
      label: "Stop",
      when: () => isBusy() || holdsPage(),
      action: () => {
        if (isBusy()) player.pause();
        if (holdsPage()) player.canvas.blur();
      },
    },
    { keys: ["+", "="], shown: "+", label: "Faster", action: () => changeSpeed(1) },
    { keys: ["-", "_"], shown: "-", label: "Slower", action: () => changeSpeed(-1) },
    { keys: ["]"], label: "Zoom in", action: () => player.send("view.zoom", { by: 1 }) },
    { keys: ["["], label: "Zoom out", action: () => player.send("view.zoom", { by: -1 }) },
    {
      keys: ZOOM_KEYS,
      label: "Cells of 1, 2, 4, 8, 16 or 32 pixels",
      action: (key) => player.send("view.set_zoom", { zoom: ZOOM_KEYS.indexOf(key) }),
    },
    { keys: ["f"], label: "Fit the pattern", action: () => player.send("view.fit") },
    {
      keys: Object.keys(ARROWS),
      shown: "Arrows",
      label: "Pan",
      when: () => player.gestures.takesScrolling,
      action: pan,
    },
    {
      keys: ["s"],
      label: "Say what is on the board",
      action: () => player.controls.speakSummary(),
    },
  ];
}

/** @param {KeyboardEvent} event */
function nameOf({ key = "", ctrlKey, metaKey, altKey, shiftKey }) {
  const isLetter = /^[a-z]$/i.test(key);
  // Many keyboards need Shift, AltGr or Option for a bracket or a digit.
  if (key.length === 1 && !isLetter && (altKey || !(ctrlKey || metaKey))) return key;
  const modifiers = `${ctrlKey || metaKey ? "Ctrl+" : ""}${altKey ? "Alt+" : ""}${shiftKey ? "Shift+" : ""}`;
  return modifiers + (isLetter ? key.toLowerCase() : key);
}

/**
 * Whether the focused control has its own use for the key.
 * @param {KeyboardEvent} event
 */
function belongsToTarget(event) {
  const [target] = event.composedPath();
  if (!(target instanceof Element)) return false;
  if (target.closest("dialog")) return true;
  if (event.key === "Escape") return false;
  if (isTextField(target) || target.matches("select")) return true;
  if (event.ctrlKey && event.key === " ") return false;
  if (target.matches("[type=checkbox], [type=range]")) return /^(Arrow| |Home|End)/.test(event.key);
  return target.matches("button, a, summary") && ["Enter", " "].includes(event.key);
}

/** @param {EventTarget} target */
export function isTextField(target) {
  const fields = "textarea, input:not([type=checkbox], [type=range], [type=file])";
  return target instanceof HTMLElement && (target.matches(fields) || target.isContentEditable);
}
