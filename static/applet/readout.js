// The line under the board: its figures, and the progress of whatever takes long.

import { h, setText } from "./dom.js";
import { brief, grouped } from "./numbers.js";

/** @import { Status } from "./types.js" */

const MOST_DIGITS = 15;
/** Nobody reads faster, and each change costs a layout. All applets change in the same frame. */
const WHILE_RUNNING_MS = 60;

export class Readout {
  #generation = new Figure("Generation", "Gen");
  #population = new Figure("Population", "Pop");
  #rule = h("span", { class: "rule", title: "Rule", hidden: true });
  #rate = h("span", { class: "rate" });
  #aside = h("span", { class: "aside" });
  #moment = 0;
  #job = h("span", { class: "job", hidden: true });
  /** It lies along the board's bottom edge, so that it shows without controls too. */
  progress = h("progress", { class: "job-progress", "aria-label": "Progress", hidden: true });
  element = h(
    "div",
    { class: "readout" },
    this.#generation.element,
    this.#population.element,
    this.#rule,
    h("span", { class: "extras" }, this.#job, this.#rate, this.#aside),
  );

  /**
   * @param {Status} status
   * @param {Status | undefined} before
   * @param {number} rate generations a second
   */
  show(status, before, rate) {
    const moment = Math.floor(performance.now() / WHILE_RUNNING_MS);
    const runsOn = status.playing && before?.playing && status.revision === before.revision;
    if (runsOn && moment === this.#moment && status.rule === before.rule) return;
    this.#moment = moment;
    const startsOver = !status.playing && status.generation === status.start;
    const mayShrink = startsOver || status.key !== before?.key;
    this.#generation.show(status.generation, mayShrink);
    this.#population.show(status.population, mayShrink);
    if (status.rule !== before?.rule) {
      Object.assign(this.#rule, { textContent: status.rule, hidden: status.rule === "B3/S23" });
    }
    const shownRate = status.playing && BigInt(Math.round(rate));
    setText(this.#rate, shownRate ? `${brief(shownRate, 9)} gen/s` : "");
    const place = status.cursor?.box.slice(0, 2).map((at) => brief(at, 9));
    const asides = [place && `x ${place[0]}, y ${place[1]}`, status.name];
    setText(this.#aside, asides.filter(Boolean).join(" · "));
  }

  /** @param {Status["job"]} job */
  showJob(job) {
    if (this.#job.hidden !== !job) this.#job.hidden = this.progress.hidden = !job;
    if (!job) return;
    const reached = job.generation === "0" ? "" : ` ${brief(job.generation, 12)}`;
    setText(this.#job, `${job.label}…${reached}`);
    if (job.fraction) this.progress.value = job.fraction;
    else this.progress.removeAttribute("value");
  }
}

/** A labelled number. It keeps its greatest width, so that the line neither shakes nor rewraps. */
class Figure {
  #digits = h("b");
  #number = "";
  #width = 0;

  /**
   * @param {string} label
   * @param {string} shortLabel
   */
  constructor(label, shortLabel) {
    const long = h("span", { class: "long" }, `${label} `);
    const short = h("span", { class: "short" }, `${shortLabel} `);
    this.element = h("span", {}, long, short, this.#digits);
  }

  /**
   * @param {string} number
   * @param {boolean} mayShrink
   */
  show(number, mayShrink) {
    if (number === this.#number) return;
    const isBrief = number.length > MOST_DIGITS;
    if (isBrief) this.#digits.title = grouped(number);
    else if (this.#number.length > MOST_DIGITS) this.#digits.removeAttribute("title");
    this.#number = number;
    const text = brief(number, MOST_DIGITS);
    setText(this.#digits, text);
    const width = isBrief ? text.length : (text.length + number.length) / 2; // a comma is half
    if (width > this.#width || (mayShrink && width < this.#width)) {
      this.#width = width;
      this.#digits.style.minWidth = `${width}ch`;
    }
  }
}
