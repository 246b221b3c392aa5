// The race: each engine's rate as it goes, and its time at each milestone.

import { h, svg } from "../applet/dom.js";
import { grouped, superscript } from "../applet/numbers.js";
import { Experiment } from "./experiment.js";
import { aside, drawing, duration, panel, panels, table, words } from "./parts.js";

/** @import { EngineReport, PatternReport, RaceReport } from "../applet/types.js" */

const PLOT = { left: 30, right: 308, top: 20, bottom: 190 };
/** The powers of ten at the ends of each axis. */
const GENERATIONS = [0, 6.03];
const RATES = [1, 8];

/** @param {HTMLElement} form */
export function offerRace(form) {
  return new Experiment(form, {
    label: "Start the race",
    call: (choices) => [
      "lesson.race",
      {
        leaf_level: Number(choices.get("leaves")),
        growing: choices.get("strides") === "growing",
      },
    ],
    findings,
  });
}

/** @param {RaceReport} race */
function findings({ gun, soup, milestones, soupSettles }) {
  return [
    h(
      "p",
      { class: "legend" },
      h("span", { class: "sparse" }, "Sparse"),
      h("span", { class: "hashlife" }, "HashLife"),
    ),
    panels(
      "two",
      panel("Gosper’s glider gun", chart(gun, null), times(gun, milestones)),
      panel("A 32×32 soup", chart(soup, soupSettles), times(soup, milestones)),
    ),
    aside(
      "Higher is faster, and each grid line stands for ten times the last. The tables give the ",
      "time to reach a generation, with the winner in bold. A dash is one not reached in the few ",
      "seconds allowed. Both engines take the same strides, from empty caches.",
    ),
  ];
}

/**
 * @param {PatternReport} course
 * @param {number[]} milestones
 */
function times({ sparse, hashlife }, milestones) {
  const rows = milestones.map((generation, at) => {
    const both = [sparse, hashlife].map((lane) => lane.milestones[at]?.seconds ?? Infinity);
    const cells = both.map((seconds) => {
      if (seconds === Infinity) return "–";
      return seconds === Math.min(...both) ? h("strong", {}, duration(seconds)) : duration(seconds);
    });
    return [grouped(generation), ...cells];
  });
  const reached = ["Reached", grouped(sparse.generation), grouped(hashlife.generation)];
  return table(["Generation", "Sparse", "HashLife"], [...rows, reached]);
}

/**
 * @param {PatternReport} course
 * @param {number | null} settles
 */
function chart({ sparse, hashlife }, settles) {
  return drawing(
    [0, 0, 320, 224],
    "Each engine’s generations a second, against the generation reached",
    ...axes(),
    ...(settles ? settling(settles) : []),
    curve(sparse, "sparse"),
    curve(hashlife, "hashlife"),
  );
}

function axes() {
  const { left, right, top, bottom } = PLOT;
  const across = powers(GENERATIONS).flatMap((power) => [
    svg("path", { class: "ruling", d: `M${xOf(10 ** power)} ${top}V${bottom}` }),
    words(xOf(10 ** power), bottom + 11, tenTo(power), "tick"),
  ]);
  const up = powers(RATES).flatMap((power) => [
    svg("path", { class: "ruling", d: `M${left} ${yOf(10 ** power)}H${right}` }),
    words(left - 5, yOf(10 ** power), tenTo(power), "tick before"),
  ]);
  return [
    ...across,
    ...up,
    words(0, 6, "generations a second", "tick beside"),
    words((left + right) / 2, bottom + 26, "generation", "tick"),
  ];
}

/** @param {number} generation */
function settling(generation) {
  const x = xOf(generation);
  return [
    svg("path", { class: "mark", d: `M${x} ${PLOT.top}V${PLOT.bottom}` }),
    words(x - 5, PLOT.top + 12, `settles at ${grouped(generation)}`, "tick before"),
  ];
}

/**
 * @param {EngineReport} lane
 * @param {string} engine
 */
function curve({ rates }, engine) {
  const points = rates.map(([generation, rate]) => `${xOf(generation)},${yOf(rate)}`).join(" ");
  return svg("polyline", { points, class: `curve ${engine}` });
}

/** @param {number} generation */
function xOf(generation) {
  return PLOT.left + along(generation, GENERATIONS) * (PLOT.right - PLOT.left);
}

/** @param {number} rate */
function yOf(rate) {
  return PLOT.bottom - along(rate, RATES) * (PLOT.bottom - PLOT.top);
}

/**
 * @param {number} value
 * @param {number[]} axis
 */
function along(value, [least, most]) {
  return Math.max(0, Math.min((Math.log10(value) - least) / (most - least), 1));
}

/** @param {number[]} axis */
function powers([least, most]) {
  return Array.from({ length: Math.floor(most - least) + 1 }, (_, step) => least + step);
}

/** @param {number} power */
function tenTo(power) {
  return power < 3 ? String(10 ** power) : `10${superscript(power)}`;
}
