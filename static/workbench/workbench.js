// The tools round an applet: a row of tabs, each of which opens one panel beside the board.

import { h, icon, iconButton, update } from "../applet/dom.js";
import { Clipboard } from "./clipboard.js";
import { editKeys } from "./edit-keys.js";
import { editPanel } from "./edit-panel.js";
import { showHelp } from "./help.js";
import { ICONS } from "./icons.js";
import { LookChoices } from "./look-choices.js";
import { openPanel, restoreBudget } from "./open-panel.js";
import { sharePanel } from "./share-panel.js";
import { workbenchStyles } from "./styles.js";
import { timePanel } from "./time-panel.js";
import { Tools } from "./tools.js";

/** @import { Player } from "../applet/player.js" */
/** @import { Status } from "../applet/types.js" */

/**
 * @typedef {object} Panel
 * @property {HTMLElement} element
 * @property {() => void} [onOpen]
 * @property {() => void} [onClose]
 * @property {(status: Status) => void} [onFrame] only while it is open
 */

/** @type {Record<string, (workbench: Workbench) => Panel | Promise<Panel>>} */
const PANELS = {
  Edit: editPanel,
  Identify: async (workbench) => (await import("./identify-panel.js")).identifyPanel(workbench),
  Time: timePanel,
  Open: openPanel,
  Share: sharePanel,
  Python: async (workbench) => (await import("./console/panel.js")).consolePanel(workbench),
  View: async (workbench) => (await import("./view-panel.js")).viewPanel(workbench),
  Search: async (workbench) => (await import("./search-panel.js")).searchPanel(workbench),
};
/** The rest stand aside, and on a phone in a second row that "More" opens. */
const MAIN_TABS = 6;

export class Workbench {
  #lifetime = new AbortController();
  signal = this.#lifetime.signal;
  /** @type {string | undefined} the name of the open panel */
  opened;
  /** @type {Map<string, Panel | Promise<Panel>>} */
  #panels = new Map();
  /** @type {Panel | undefined} */
  #panel;
  /** Stands above the open panel. The console says here when its code keeps the tools waiting. */
  note = h("p", { class: "drawer-note", role: "status", hidden: true });
  #drawer = h("section", { class: "drawer", hidden: true });
  #tabs = Object.keys(PANELS).map((name) =>
    tab(name, {
      "aria-expanded": "false",
      onclick: () => this.open(name === this.opened ? undefined : name),
    }),
  );
  #more = tab("More", {
    class: "more",
    "aria-expanded": "false",
    onclick: () => this.#showMore(this.#more.ariaExpanded === "false"),
  });
  #undo = iconButton("Undo", ICONS.Undo, () => this.revisit("undo"), { key: "Ctrl+Z" });
  #redo = iconButton("Redo", ICONS.Redo, () => this.revisit("redo"), { key: "Ctrl+Y" });
  #history = h("div", { class: "corner history", hidden: true }, this.#undo, this.#redo);

  /** @param {Player} player */
  constructor(player) {
    this.player = player;
    const { frame, stage } = player.controller;
    player.addStyles(workbenchStyles);
    const help = tab("Keys", { "aria-haspopup": "dialog", onclick: () => showHelp(player) });
    this.toolbar = h(
      "div",
      { class: "tabs", role: "group", "aria-label": "Tools", inert: true },
      ...this.#tabs.slice(0, MAIN_TABS),
      this.#more,
      h("div", { class: "aside-tabs" }, ...this.#tabs.slice(MAIN_TABS), help),
    );
    frame.classList.add("greedy");
    frame.prepend(this.toolbar, this.#drawer);
    stage.append(this.#history);
    this.tools = new Tools(this);
    this.clipboard = new Clipboard(this);
    this.lookChoices = new LookChoices(player);
    player.keys.extra = editKeys(this);
    player.addEventListener("frame", () => this.#show(), { signal: this.signal });
    player.addEventListener("restarted", () => this.#restore(), { signal: this.signal });
    this.#restore();
    this.#show();
  }

  /** @param {string | undefined} name of a panel; none closes the open one */
  async open(name) {
    if (name === this.opened) return;
    const hadFocus = this.#drawer.matches(":focus-within");
    this.#panel?.onClose?.();
    // A selection stays for Identify, but with no panel to show it the arrows should pan again.
    if (!name && this.player.status?.selection) this.player.send("edit.deselect");
    this.#panel = undefined;
    this.opened = name;
    for (const button of this.#tabs) button.ariaExpanded = String(button.textContent === name);
    if (name) this.#showMore(Object.keys(PANELS).indexOf(name) >= MAIN_TABS);
    Object.assign(this.#drawer, { hidden: !name, ariaLabel: name });
    this.#drawer.replaceChildren();
    // The page may want to give the element more room.
    const { element } = this.player.controller;
    if (name) element.dataset.panel = name.toLowerCase();
    else delete element.dataset.panel;
    if (hadFocus) this.player.canvas.focus({ preventScroll: true });
    if (name) await this.#fill(name);
  }

  /** @param {"undo" | "redo"} direction */
  revisit(direction) {
    this.player.send(`time.${direction}`);
  }

  close() {
    this.open(undefined);
    this.#lifetime.abort();
    this.player.keys.extra = [];
    this.player.gestures.currentTool = () => undefined;
    this.player.controller.frame.classList.remove("greedy");
    for (const part of [this.toolbar, this.#drawer, this.#history]) part.remove();
  }

  /** Gives a Python that has just started the user's preferences. */
  #restore() {
    restoreBudget(this.player);
    this.lookChoices.restore();
  }

  /** @param {boolean} isShown the second row of tabs, on a phone */
  #showMore(isShown) {
    this.#more.ariaExpanded = String(isShown);
  }

  /** @param {string} name */
  async #fill(name) {
    try {
      if (!this.#panels.has(name)) this.#panels.set(name, PANELS[name](this));
      const panel = await this.#panels.get(name);
      if (name !== this.opened || !panel || this.#panel) return;
      this.#panel = panel;
      this.#drawer.replaceChildren(this.note, panel.element);
      this.#drawer.scrollTop = 0;
      panel.onOpen?.();
      this.#show();
    } catch (error) {
      this.#panels.delete(name);
      this.player.controller.report(error);
    }
  }

  #show() {
    const { status } = this.player;
    if (!status) return;
    update(this.toolbar, { inert: false });
    update(this.#history, { hidden: !status.canUndo && !status.canRedo });
    // Not `disabled`, which would throw the keyboard's focus out of the applet.
    update(this.#undo, { ariaDisabled: String(!status.canUndo) });
    update(this.#redo, { ariaDisabled: String(!status.canRedo) });
    this.#panel?.onFrame?.(status);
  }
}

/**
 * @param {string} name
 * @param {Record<string, unknown>} attributes
 */
function tab(name, attributes) {
  return h("button", { type: "button", ...attributes }, icon(ICONS[name]), name);
}
