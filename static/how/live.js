// HashLife at work on the reader's pattern, with its counters showing.

import { button, h } from "../applet/dom.js";
import { counted, grouped } from "../applet/numbers.js";
import { aside, bar, drawing, liveCells, memory, panels, readouts, rectangle } from "./parts.js";

/** @import { PythonNotice } from "./python.js" */
/** @import { CacheCounts } from "../applet/types.js" */
/** @import { Cell } from "./board.js" */

/** @typedef {"lesson.watch" | "lesson.leap" | "lesson.rewind"} Command */

const PAUSE_MS = 100;

export class LiveCounts {
  #figure;
  #notice;
  /** @type {Cell[]} */
  #cells = [];
  /** @type {object | undefined} Stands for the present run, so that an earlier one knows to end. */
  #run;
  #display = h("div");
  #runButton = button("Run", () => (this.#run ? this.#pause() : this.#play()), "button primary");
  #controls = h(
    "div",
    { class: "controls" },
    this.#runButton,
    button("Leap once", () => this.#once("lesson.leap"), "button"),
    button("Rewind", () => this.#once("lesson.rewind"), "button"),
    button("Forget all", () => this.begin(this.#cells), "button"),
  );

  /**
   * @param {HTMLElement} figure
   * @param {PythonNotice} notice
   */
  constructor(figure, notice) {
    this.#figure = figure;
    this.#notice = notice;
    new IntersectionObserver((changes) => {
      if (!changes.at(-1)?.isIntersecting) this.#pause();
    }).observe(figure);
  }

  /** @param {Cell[]} cells */
  begin(cells) {
    this.#cells = cells;
    if (!this.#figure.hasChildNodes()) this.#figure.append(this.#controls, this.#display);
    this.#once("lesson.watch", { cells });
  }

  async #play() {
    const run = {};
    this.#run = run;
    this.#runButton.textContent = "Pause";
    while (this.#run === run) {
      await this.#ask("lesson.leap");
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    }
  }

  #pause() {
    this.#run = undefined;
    this.#runButton.textContent = "Run";
  }

  /**
   * @param {Command} command
   * @param {import("../applet/types.js").Input<Command>} input
   */
  #once(command, ...input) {
    this.#pause();
    this.#ask(command, ...input);
  }

  /**
   * @param {Command} command
   * @param {import("../applet/types.js").Input<Command>} input
   */
  async #ask(command, ...input) {
    try {
      this.#display.replaceChildren(shown(await this.#notice.channel.send(command, ...input)));
    } catch (error) {
      this.#pause();
      this.#notice.fail(error);
    }
  }
}

/** @param {CacheCounts} counts */
function shown(counts) {
  const { window, cells, cost, budget } = counts;
  const numbers = readouts({
    Generation: grouped(counts.generation),
    Population: grouped(counts.population),
    Nodes: grouped(counts.nodes),
    Hits: grouped(counts.hits),
    Misses: grouped(counts.misses),
    Collections: grouped(counts.collections),
  });
  const picture = [rectangle(window, "ground"), liveCells(cells), rectangle(window, "outline")];
  const used = aside(
    cost
      ? `The cache takes ${memory(cost)} of its ${memory(budget)}.`
      : `The cache is empty, with room for ${memory(budget)}.`,
  );
  return panels(
    "two",
    h("div", {}, numbers, bar(cost / budget, "gauge"), used, aside(lastLeap(counts))),
    drawing(window, `${window[2]}×${window[3]} cells of the running pattern`, ...picture),
  );
}

/** @param {CacheCounts} counts */
function lastLeap({ generation, population, lastHits, lastMisses }) {
  if (!population) return "No cell is alive, so there is nothing to work out.";
  if (!generation) return "Each leap is four generations.";
  if (lastHits === 1 && !lastMisses) return "The last leap was a single hit.";
  const misses = `${grouped(lastMisses)} ${lastMisses === 1 ? "miss" : "misses"}`;
  return `The last leap took ${counted(String(lastHits), "hit")} and ${misses}.`;
}
