// The buttons round the canvas.

import { form, h, icon, iconButton } from "./dom.js";
import { CLOSE_ICON } from "./notices.js";
import { brief, counted } from "./numbers.js";
import { PLAY_ICON } from "./poster.js";
import { Readout } from "./readout.js";
import { wasStopped } from "./runtime.js";
import { SCRIPTED_SPEED, SPEEDS, speedLabel } from "./speed.js";

/** @import { Player } from "./player.js" */
/** @import { Status } from "./types.js" */

const ICONS = {
  pause: "M7 6h2.5v12H7zM14.5 6H17v12h-2.5z",
  back: "M17 6.5v11L9 12zM6.5 6v12",
  step: "M7 6.5v11l8-5.5zM17.5 6v12",
  reset: "M5 5v5h5M5.5 9.5A7 7 0 1 1 5.3 14",
  more: "M5 12h.5M11.75 12h.5M18.5 12h.5",
  zoomIn: "M12 6v12M6 12h12",
  zoomOut: "M6 12h12",
  fit: "M5 9V5h4M15 5h4v4M19 15v4h-4M9 19H5v-4",
};
const RUN_ICONS = { Run: PLAY_ICON, Pause: ICONS.pause, Cancel: CLOSE_ICON };
const JOB_SHOWS_AFTER_MS = 250;
const SUMMARY_AFTER_MS = 600;

export class Controls {
  #player;
  #run = h("button", {
    type: "button",
    class: "run primary",
    onclick: () => this.runOrStop(),
  });
  #speed = h("select", { class: "speed", "aria-label": "Speed", title: "Speed (+ and -)" });
  #target = h("input", {
    "aria-label": "Go to generation",
    placeholder: "Go to generation",
    title: "1,000,000, 10^12 or 2^40; +30 is 30 more (G)",
    autocomplete: "off",
    enterkeyhint: "go",
    required: true,
  });
  #engine = h(
    "select",
    { class: "engine", "aria-label": "Engine", title: "Engine" },
    h("option", { value: "hashlife" }, "HashLife"),
    h("option", { value: "sparse" }, "Sparse"),
    h("option", { value: "dense", hidden: true }, "Dense"), // shown while a rule needs it
  );
  #more = iconButton("More controls", ICONS.more, () => this.#showMore(), { class: "more" });
  #exit;
  #readout = new Readout();
  #jobTimer = 0;
  #showsJob = false;
  /** @type {keyof typeof RUN_ICONS | undefined} */
  #runAction;
  #summaryTimer = 0;
  /** @type {Promise<void> | undefined} */
  #scriptControls;
  /** @type {Status | undefined} */
  #shown;

  /** @param {Player} player */
  constructor(player) {
    this.#player = player;
    this.bar = this.#buildBar();
    this.element = h("div", { class: "controls", inert: true }, this.#readout.element, this.bar);
    this.corner = h(
      "div",
      { class: "corner", hidden: true },
      iconButton("Zoom out", ICONS.zoomOut, () => player.send("view.zoom", { by: -1 }), {
        key: "[",
        class: "zoom",
      }),
      iconButton("Zoom in", ICONS.zoomIn, () => player.send("view.zoom", { by: 1 }), {
        key: "]",
        class: "zoom",
      }),
      iconButton("Fit", ICONS.fit, () => player.send("view.fit"), { key: "F" }),
    );
    this.#exit = h(
      "button",
      { type: "button", class: "exit", "aria-label": "Leave board", tabindex: -1 },
      h("span", {}, "Leave", h("span", { class: "long" }, " board (Esc)")),
    );
    this.#exit.onclick = () => player.canvas.blur();
    // It shows only while the board has the focus, so a press on it must leave the focus there.
    this.#exit.onmousedown = (event) => event.preventDefault();
    player.controller.stage.append(this.corner, this.#exit, this.#readout.progress);
    player.controller.frame.append(this.element);
    player.addEventListener("frame", () => player.status && this.#show(player.status));
    this.#showState();
    this.showSpeed(player.clock.speed);
  }

  /** @param {string} speed */
  showSpeed(speed) {
    const usual = this.#player.status?.script?.speed ? [SCRIPTED_SPEED, ...SPEEDS] : SPEEDS;
    const speeds = usual.includes(speed) ? usual : [speed, ...usual];
    this.#speed.replaceChildren(
      ...speeds.map((value) => h("option", { value }, speedLabel(value))),
    );
    this.#speed.value = speed;
  }

  /** What the main button says: Run, Pause, or Cancel while something takes long. */
  runOrStop() {
    return this.#runAction === "Cancel" ? this.#player.pause() : this.#player.toggle();
  }

  /** Unlike the board, the main button leaves the wheel and the arrow keys to the page. */
  takeFocus() {
    const { canvas, controller } = this.#player;
    const isOnBoard = controller.frame.matches(".greedy, [data-controls=none]");
    (isOnBoard ? canvas : this.#run).focus({ preventScroll: true });
  }

  askForGeneration() {
    this.#showMore(true);
    this.#target.focus();
    this.#target.select();
  }

  speakSummary() {
    const { status, controller } = this.#player;
    if (!status) return;
    const cells = counted(status.population, "live cell");
    const state = status.playing ? "Running" : "Paused";
    controller.notices.speak(
      `${status.name ?? "Pattern"}. ${state} at generation ${brief(status.generation)}, with ${cells}.`,
    );
  }

  remove() {
    clearTimeout(this.#summaryTimer);
    clearTimeout(this.#jobTimer);
    for (const part of [this.element, this.corner, this.#exit, this.#readout.progress])
      part.remove();
  }

  #buildBar() {
    const player = this.#player;
    this.#more.ariaExpanded = "false";
    this.#speed.onchange = () => player.setSpeed(this.#speed.value);
    this.#engine.onchange = () => {
      player.controller.notices.clear(); // the last engine's complaints
      player.send("time.use_engine", { name: this.#engine.value }).catch(() => {
        this.#engine.value = player.status?.engine ?? "hashlife";
      });
    };
    for (const menu of [this.#speed, this.#engine]) this.#returnFocusAfterPicking(menu);
    return h(
      "div",
      { class: "bar" },
      this.#run,
      iconButton("Step back", ICONS.back, () => player.step("-1"), { key: "B", class: "back" }),
      iconButton("Step", ICONS.step, () => player.step("1"), { key: "Space" }),
      iconButton("Reset", ICONS.reset, () => player.reset(), { key: "R" }),
      this.#speed,
      this.#more,
      form(() => this.#go(), "go", this.#target, h("button", {}, "Go")),
      this.#engine,
    );
  }

  #go() {
    const player = this.#player;
    player.controller.notices.clear();
    this.#showMore(false);
    this.takeFocus();
    player
      .send("time.go_to", { generation: this.#target.value, shown: player.status?.generation })
      .catch((error) => wasStopped(error) || this.askForGeneration());
  }

  /**
   * A menu that kept the focus would take the applet's keys. One used by keyboard needs them.
   * @param {HTMLSelectElement} menu
   */
  #returnFocusAfterPicking(menu) {
    let isByPointer = false;
    for (const type of ["pointerdown", "keydown"]) {
      menu.addEventListener(type, () => {
        isByPointer = type === "pointerdown";
      });
    }
    menu.addEventListener("change", () => isByPointer && this.takeFocus());
  }

  #showMore(isOpen = this.#more.ariaExpanded !== "true") {
    this.#more.ariaExpanded = String(isOpen);
    this.element.classList.toggle("open", isOpen);
  }

  /** @param {Status} status */
  #show(status) {
    const { canvas, clock } = this.#player;
    const before = this.#shown;
    this.#shown = status;
    if (!before) {
      this.element.inert = this.corner.hidden = false;
      canvas.tabIndex = 0;
    }
    this.#readout.show(status, before, clock.rate);
    if (status.name !== before?.name) canvas.ariaLabel = status.name ?? "Pattern";
    if (status.engine !== before?.engine) this.#engine.value = status.engine;
    if (status.engineNotice && status.engineNotice !== before?.engineNotice) {
      this.#player.controller.notices.show(status.engineNotice);
    }
    if (!status.script?.speed !== !before?.script?.speed) this.showSpeed(clock.speed);
    if (status.script) this.#scriptControls ??= this.#addScriptControls();
    this.#noteJob(status.job);
    this.#showState();
    const isNews = status.playing !== before?.playing || status.key !== before.key;
    if (isNews || (!status.playing && status.generation !== before.generation)) this.#speakSoon();
  }

  async #addScriptControls() {
    const player = this.#player;
    try {
      const { addScriptControls } = await import("./script-controls.js");
      if (!player.signal.aborted) addScriptControls(player);
    } catch (error) {
      player.controller.report(error);
    }
  }

  /** @param {Status["job"]} job which shows only once it has lasted a moment */
  #noteJob(job) {
    if (job) {
      this.#jobTimer ||= setTimeout(() => {
        this.#showsJob = true;
        this.#showState();
      }, JOB_SHOWS_AFTER_MS);
    } else if (this.#jobTimer) {
      clearTimeout(this.#jobTimer);
      this.#jobTimer = 0;
      this.#showsJob = false;
    }
  }

  #showState() {
    const job = (this.#showsJob && this.#shown?.job) || null;
    this.#readout.showJob(job);
    const action = job && job.kind !== "tick" ? "Cancel" : this.#shown?.playing ? "Pause" : "Run";
    if (action === this.#runAction) return;
    this.#runAction = action;
    this.#run.replaceChildren(icon(RUN_ICONS[action]), h("span", {}, action));
    const key = action === "Cancel" ? "Esc" : "Enter";
    Object.assign(this.#run, { ariaLabel: action, title: `${action} (${key})` });
  }

  /** Only for the applet in use, and once the user has stopped pressing keys. */
  #speakSoon() {
    clearTimeout(this.#summaryTimer);
    if (this.#player.controller.frame.matches(":focus-within, .greedy")) {
      this.#summaryTimer = setTimeout(() => this.speakSummary(), SUMMARY_AFTER_MS);
    }
  }
}
