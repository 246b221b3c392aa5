// The race: each engine's rate as it goes, and its time at each milestone.

import { h, svg } from "../applet/dom.js";
import { grouped } from "../applet/numbers.js";
import { Experiment } from "./experiment.js";
import { aside, drawing, duration, panel, panels, table, words } from "./parts.js";

/** @import { EngineReport, PatternReport, RaceReport } from "../applet/types.js" */

const PLOT = { left: 42, right: 308, top: 20, bottom: 190 };
/** The powers of ten at the ends of each axis. */
const GENERATIONS = [0, 6.03];
const RATES = [1, 8.5];
const ENGINES = /** @type {const} */ (["sparse", "hashlife"]);
const VERDICTS = {
  sparse: "The sparse engine was first to",
  level: "The two were level at",
  hashlife: "HashLife was first to",
};

/** @param {HTMLElement} form */
export function offerRace(form) {
  return new Experiment(form, {
    label: "Start the race",
    call: (choices) => [
      "lesson.race",
      {
        leaf_level: Number(choices.get("leaves")) || null,
        growing: choices.get("strides") === "growing",
      },
    ],
    findings,
  });
}

/**
 * @param {RaceReport} race
 * @param {boolean} isFinal
 */
function findings({ gun, soup, milestones, soupSettles }, isFinal) {
  /** @param {PatternReport} runs */
  const results = (runs) => [times(runs, milestones), isFinal && verdict(runs, milestones)];
  return [
    h(
      "p",
      { class: "legend" },
      h("span", { class: "sparse" }, "Sparse"),
      h("span", { class: "hashlife" }, "HashLife"),
    ),
    panels(
      "charts",
      panel("Gosper’s glider gun", chart(gun, null), ...results(gun)),
      panel("A 32×32 soup", chart(soup, soupSettles), ...results(soup)),
    ),
    aside(
      "Higher is faster, and each grid line stands for ten times the last. The tables give the ",
      "time to reach a generation. The winner is in bold, unless the two are within a tenth or a ",
      "millisecond. A dash is a generation not reached in the few seconds allowed. Both engines ",
      "take the same strides, from empty caches.",
    ),
  ];
}

/**
 * @param {PatternReport} runs
 * @param {number[]} milestones
 */
function times(runs, milestones) {
  const rows = milestones.map((generation, at) => {
    const cells = ENGINES.map((engine) => {
      const milestone = runs[engine].milestones[at];
      const time = milestone ? duration(milestone.seconds) : "–";
      return winner(runs, at) === engine ? h("strong", {}, time) : time;
    });
    return [grouped(generation), ...cells];
  });
  const reached = ["Reached", ...ENGINES.map((engine) => grouped(runs[engine].generation))];
  return table(["Generation", "Sparse", "HashLife"], [...rows, reached]);
}

/**
 * Who got to a milestone first; nothing if neither got there.
 * @param {PatternReport} runs
 * @param {number} at
 */
function winner(runs, at) {
  const both = ENGINES.map((engine) => runs[engine].milestones[at]?.seconds ?? Infinity);
  const [least, most] = [Math.min(...both), Math.max(...both)];
  if (least === Infinity) return undefined;
  const isLevel = most < 1.1 * least || most < least + 0.001;
  return isLevel ? "level" : ENGINES[both.indexOf(least)];
}

/**
 * The table in words. It depends on the device, so the page's own text does not foretell it.
 * @param {PatternReport} runs
 * @param {number[]} milestones
 */
function verdict(runs, milestones) {
  const sentences = Object.entries(VERDICTS).flatMap(([outcome, start]) => {
    const reached = milestones.filter((_, at) => winner(runs, at) === outcome).map(grouped);
    const list = new Intl.ListFormat("en-GB").format(reached);
    return reached.length ? `${start} generation${reached.length > 1 ? "s" : ""} ${list}.` : [];
  });
  const neither = `Neither reached generation ${grouped(milestones[0])}.`;
  return h("p", { class: "remark" }, sentences.join(" ") || neither);
}

/**
 * @param {PatternReport} runs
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
    words((left + right) / 2, bottom + 27, "generation", "tick"),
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
 * @param {EngineReport} run
 * @param {string} engine
 */
function curve({ rates }, engine) {
  const points = rates.map(([generation, rate]) => [xOf(generation), yOf(rate)]);
  const line = svg("polyline", { points: points.join(" "), class: `curve ${engine}` });
  // A run that is too quick to time twice has only its end.
  const end = points.slice(-1).map(([cx, cy]) => svg("circle", { cx, cy, r: 3 }));
  return svg("g", { class: engine, fill: "currentColor" }, line, ...end);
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
  return `${10 ** (power % 3)}${["", "k", "M"][Math.floor(power / 3)]}`;
}
