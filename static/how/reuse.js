// How often the cache's entries are used again, and what smaller budgets cost.

import { h } from "../applet/dom.js";
import { grouped } from "../applet/numbers.js";
import { Experiment } from "./experiment.js";
import { aside, bar, duration, memory, panel, readouts, table } from "./parts.js";

/** @import { Arguments, HitHistogram, ReuseReport } from "../applet/types.js" */
/** @import { Cell } from "./board.js" */

/**
 * @param {HTMLElement} form
 * @param {() => Cell[]} boardCells
 */
export function offerReuse(form, boardCells) {
  return new Experiment(form, {
    label: "Count and time",
    call: (choices) => [
      "lesson.reuse",
      {
        pattern: /** @type {Arguments<"lesson.reuse">["pattern"]} */ (choices.get("pattern")),
        cells: boardCells(),
        leaf_level: Number(choices.get("leaves")),
      },
    ],
    findings,
  });
}

/** @param {ReuseReport} reuse */
function findings(reuse) {
  const { histogram, budgets } = reuse;
  if (!histogram) return [];
  const top = histogram.entries > 20 ? "the top 20" : `just ${histogram.entries}`;
  const shares = readouts({
    [`of calls go to ${top} entries`]: percent(histogram.topTwenty),
    "of entries are hit under 20 times": percent(histogram.underTwenty),
    "of entries are never hit again": percent(histogram.neverAgain),
  });
  shares.classList.add("headline");
  return [shares, bars(histogram), ...(budgets.length ? [costs(reuse)] : [])];
}

/** @param {HitHistogram} histogram */
function bars({ bars, entries, calls }) {
  const rows = bars.map((row, at) => [
    range(row.least, bars[at + 1]?.least),
    measure(row.entries / entries, percent(row.entries / entries), "entries"),
    measure(row.calls / calls, percent(row.calls / calls), "hashlife"),
  ]);
  const title = `${grouped(calls)} calls on ${grouped(entries)} entries`;
  const histogram = table(["Hits", "Share of entries", "Share of calls"], rows);
  histogram.className = "histogram";
  return panel(title, histogram);
}

/** @param {ReuseReport} reuse */
function costs({ budgets }) {
  const worst = Math.max(...budgets.map(({ slowdown }) => slowdown ?? 0));
  const rows = budgets.map(({ divisor, bytes, collections, slowdown }) => [
    `${divisor === 1 ? "All" : `1/${divisor}`}: ${memory(bytes)}`,
    grouped(collections),
    slowdown ? measure(slowdown / worst, `${slowdown.toFixed(1)}×`, "hashlife") : "–",
  ]);
  const cutShort = budgets
    .filter(({ ranOut }) => ranOut)
    .map(({ divisor, generation }) => `1/${divisor} to generation ${grouped(generation)}`)
    .join(", ");
  const list = table(["Budget", "Collections", "Time taken"], rows);
  list.className = "costs";
  return panel(
    "The price of a smaller budget",
    list,
    aside(
      `With all that it wanted, the run took ${duration(budgets[0].seconds)}.`,
      cutShort && ` Where time ran out, runs are compared as far as they came: ${cutShort}.`,
    ),
  );
}

/**
 * @param {number} least
 * @param {number | undefined} next where the next range begins
 */
function range(least, next) {
  if (next === undefined) return `${grouped(least)}+`;
  return next === least + 1 ? String(least) : `${least}–${next - 1}`;
}

/**
 * @param {number} fraction
 * @param {string} text
 * @param {string} className
 */
function measure(fraction, text, className) {
  return h("span", { class: "measure" }, h("span", {}, text), bar(fraction, className));
}

/** @param {number} share */
function percent(share) {
  if (share > 0 && share < 0.0005) return "<0.1%";
  if (share < 1 && share >= 0.9995) return ">99.9%";
  return `${(100 * share).toFixed(1)}%`;
}
