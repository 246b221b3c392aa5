// A long measurement: a button to start or cancel it, its progress, and its findings so far.

import { h } from "../applet/dom.js";
import { Channel, wasStopped } from "../applet/runtime.js";
import { IGNORE_EVENTS } from "./python.js";

/** @import { Call, RaceReport, ReuseReport } from "../applet/types.js" */

const REPORT_MS = 200;

/**
 * @template {RaceReport | ReuseReport} Report
 * @typedef {object} Design
 * @property {string} label
 * @property {(choices: FormData) => Call<"lesson.race" | "lesson.reuse">} call
 * @property {(report: Report, isFinal: boolean) => Node[]} findings
 */

/** @template {RaceReport | ReuseReport} Report */
export class Experiment {
  // Each channel has its own job queue, so cancelling this stops nothing else.
  #channel = new Channel(IGNORE_EVENTS);
  #form;
  #design;
  #isRunning = false;
  #wasCancelled = false;
  #button = h("button", { class: "button primary" });
  #progress = h("progress", { "aria-label": "Progress", hidden: true });
  #status = h("p", { class: "aside", role: "status" }, "It takes some seconds.");
  #findings = h("div", { class: "findings" });

  /**
   * @param {HTMLElement} form
   * @param {Design<Report>} design
   */
  constructor(form, design) {
    this.#form = /** @type {HTMLFormElement} */ (form);
    this.#design = design;
    this.#button.textContent = design.label;
    form.querySelector(".controls")?.append(this.#button);
    form.append(h("div", { class: "state" }, this.#status, this.#progress), this.#findings);
    form.onsubmit = (event) => {
      event.preventDefault();
      if (this.#isRunning) this.#cancel();
      else this.#run();
    };
  }

  async #run() {
    const [command, ...input] = this.#design.call(new FormData(this.#form));
    const outcome = this.#channel.send(command, ...input);
    const choices = [...this.#form.querySelectorAll("select")]
      .map(
        (select) =>
          `${select.labels[0].firstChild?.textContent?.trim()}: ${select.selectedOptions[0].text}`,
      )
      .join("; ");
    this.#setRunning(true);
    this.#keepReporting();
    try {
      this.#show(/** @type {Report} */ (await outcome), true);
      this.#status.textContent = `Measured on this device. ${choices}.`;
    } catch (error) {
      const { message } = /** @type {Error} */ (error);
      this.#status.textContent = wasStopped(error) && this.#wasCancelled ? "Cancelled." : message;
    }
    this.#setRunning(false);
  }

  async #keepReporting() {
    const report = await this.#channel.send("lesson.report").catch(() => null);
    if (!this.#isRunning || !report) return;
    this.#show(/** @type {Report} */ (report));
    setTimeout(() => this.#isRunning && this.#keepReporting(), REPORT_MS);
  }

  #cancel() {
    this.#wasCancelled = true;
    this.#channel.send("lesson.stop").catch(() => {}); // the run hears of any failure too
  }

  /** @param {Report} report */
  #show(report, isFinal = false) {
    this.#progress.value = report.fraction;
    this.#findings.replaceChildren(...this.#design.findings(report, isFinal));
  }

  /** @param {boolean} isRunning */
  #setRunning(isRunning) {
    this.#isRunning = isRunning;
    this.#button.textContent = isRunning ? "Cancel" : this.#design.label;
    this.#progress.hidden = !isRunning;
    for (const select of this.#form.querySelectorAll("select")) select.disabled = isRunning;
    if (!isRunning) return;
    this.#wasCancelled = false;
    this.#progress.removeAttribute("value");
    this.#status.textContent = "Running…";
    this.#findings.replaceChildren();
  }
}
