// The buttons and the readout round the canvas.

import { button, form, h, icon, iconButton, setText } from "./dom.js";
import { brief, counted, grouped } from "./numbers.js";
import { PLAY_ICON } from "./poster.js";
import { SPEEDS, speedLabel } from "./speed.js";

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
const JOB_SHOWS_AFTER_MS = 250;
const SUMMARY_AFTER_MS = 600;

export class Controls {
  #player;
  #run = h("button", {
    type: "button",
    class: "run primary",
    onclick: () => this.#player.toggle(),
  });
  #speed = h("select", { class: "speed", "aria-label": "Speed", title: "Speed (+ and -)" });
  #target = h("input", {
    "aria-label": "Go to generation",
    placeholder: "Go to generation",
    title: "A number such as 1,000,000, 10^12 or 2^40 (G)",
    autocomplete: "off",
    enterkeyhint: "go",
    required: true,
  });
  #engine = h(
    "select",
    { class: "engine", "aria-label": "Engine", title: "Engine" },
    h("option", { value: "hashlife" }, "HashLife"),
    h("option", { value: "sparse" }, "Sparse"),
  );
  #more = iconButton("More controls", ICONS.more, () => this.#showMore(), { class: "more" });
  #generation = h("b");
  #population = h("b");
  #rate = h("span", { class: "rate" });
  #aside = h("span", { class: "aside" });
  #jobText = h("p");
  #jobBar = h("progress", { max: 1, "aria-label": "Progress" });
  #jobTimer = 0;
  #summaryTimer = 0;
  /** @type {Status | undefined} */
  #shown;

  /** @param {Player} player */
  constructor(player) {
    this.#player = player;
    this.bar = this.#buildBar();
    const readout = h(
      "div",
      { class: "readout" },
      h("span", {}, abbreviated("Generation ", "Gen "), this.#generation),
      h("span", {}, abbreviated("Population ", "Pop "), this.#population),
      this.#rate,
      this.#aside,
    );
    this.element = h("div", { class: "controls", inert: true }, readout, this.bar);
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
    const cancel = button("Cancel", () => player.pause());
    this.job = h(
      "div",
      { class: "job", hidden: true },
      h("div", {}, this.#jobText, this.#jobBar),
      cancel,
    );
    player.controller.stage.append(this.corner, this.job);
    player.controller.frame.append(this.element);
    player.addEventListener("frame", () => player.status && this.#show(player.status));
    this.#showPlaying(false);
    this.showSpeed(player.clock.speed);
  }

  /** @param {string} speed */
  showSpeed(speed) {
    const speeds = SPEEDS.includes(speed) ? SPEEDS : [speed, ...SPEEDS];
    this.#speed.replaceChildren(
      ...speeds.map((value) => h("option", { value }, speedLabel(value))),
    );
    this.#speed.value = speed;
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
    for (const part of [this.element, this.corner, this.job]) part.remove();
  }

  #buildBar() {
    const player = this.#player;
    this.#more.ariaExpanded = "false";
    this.#speed.onchange = () => player.setSpeed(this.#speed.value);
    this.#engine.onchange = () =>
      player.send("time.use_engine", { name: this.#engine.value }).catch(() => {
        this.#engine.value = player.status?.engine ?? "hashlife";
      });
    const go = () => {
      player.controller.notices.clear();
      player.goTo(this.#target.value);
    };
    return h(
      "div",
      { class: "bar" },
      this.#run,
      iconButton("Step back", ICONS.back, () => player.step("-1"), { key: "B", class: "back" }),
      iconButton("Step", ICONS.step, () => player.step("1"), { key: "Space" }),
      iconButton("Reset", ICONS.reset, () => player.reset(), { key: "R" }),
      this.#speed,
      this.#more,
      form(go, "go", this.#target, h("button", {}, "Go")),
      this.#engine,
    );
  }

  #showMore(isOpen = this.#more.ariaExpanded !== "true") {
    this.#more.ariaExpanded = String(isOpen);
    this.bar.classList.toggle("open", isOpen);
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
    showNumber(this.#generation, status.generation);
    showNumber(this.#population, status.population);
    const rate = status.playing && BigInt(Math.round(clock.rate));
    setText(this.#rate, rate ? `${brief(rate, 9)} gen/s` : "");
    const place = status.cursor?.box.slice(0, 2).map((at) => brief(at, 9));
    const rule = status.rule === "B3/S23" ? "" : status.rule;
    setText(
      this.#aside,
      [place && `x ${place[0]}, y ${place[1]}`, status.name, rule].filter(Boolean).join(" · "),
    );
    if (status.name !== before?.name) canvas.ariaLabel = status.name ?? "Pattern";
    if (status.engine !== before?.engine) this.#engine.value = status.engine;
    if (status.playing !== before?.playing) this.#showPlaying(status.playing);
    this.#showJob(status.job);
    const isNews = ["playing", "key"].some(
      (fact) => Reflect.get(status, fact) !== Reflect.get(before ?? {}, fact),
    );
    if (isNews || (!status.playing && status.generation !== before?.generation)) this.#speakSoon();
  }

  /** @param {boolean} playing */
  #showPlaying(playing) {
    const label = playing ? "Pause" : "Run";
    this.#run.replaceChildren(icon(playing ? ICONS.pause : PLAY_ICON), h("span", {}, label));
    Object.assign(this.#run, { ariaLabel: label, title: `${label} (Enter)` });
  }

  /** @param {Status["job"]} job */
  #showJob(job) {
    if (!job) {
      clearTimeout(this.#jobTimer);
      this.#jobTimer = 0;
      if (this.job.matches(":focus-within")) this.#player.canvas.focus({ preventScroll: true });
      this.job.hidden = true;
      return;
    }
    setText(
      this.#jobText,
      `${job.label}…${job.generation === "0" ? "" : ` ${brief(job.generation, 12)}`}`,
    );
    if (job.fraction) this.#jobBar.value = job.fraction;
    else this.#jobBar.removeAttribute("value");
    this.#jobTimer ||= setTimeout(() => {
      this.job.hidden = false;
    }, JOB_SHOWS_AFTER_MS);
  }

  /** Only for the applet in use, and once the user has stopped pressing keys. */
  #speakSoon() {
    clearTimeout(this.#summaryTimer);
    if (this.#player.controller.frame.matches(":focus-within, .greedy")) {
      this.#summaryTimer = setTimeout(() => this.speakSummary(), SUMMARY_AFTER_MS);
    }
  }
}

/**
 * @param {string} long
 * @param {string} short
 */
function abbreviated(long, short) {
  return h("span", {}, h("span", { class: "long" }, long), h("span", { class: "short" }, short));
}

/**
 * @param {HTMLElement} element
 * @param {string} number
 */
function showNumber(element, number) {
  setText(element, brief(number));
  if (number.length > 15) element.title = grouped(number);
  else element.removeAttribute("title");
}
