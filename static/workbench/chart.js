// The population graph.

import { svg } from "../applet/dom.js";
import { brief } from "../applet/numbers.js";

/** @import { Plot } from "../applet/types.js" */

const [WIDTH, HEIGHT] = [300, 170];
const [LEFT, RIGHT, TOP, BOTTOM] = [52, 274, 10, 134];

/**
 * @param {Plot} plot
 * @param {string} now the generation to mark
 * @param {boolean} logarithmic
 */
export function drawChart(plot, now, logarithmic) {
  const start = BigInt(plot.start);
  const span = Math.max(Number(BigInt(plot.end) - start), 1);
  const peak = Math.max(Number(plot.peak), 1);
  const levels = logarithmic ? powersUpTo(peak) : roundStepsUpTo(peak);
  /** @param {number} count */
  const scaled = (count) => (logarithmic ? Math.log10(Math.max(count, 1)) : count);
  /** @param {number} count */
  const y = (count) => BOTTOM - ((BOTTOM - TOP) * scaled(count)) / scaled(levels.at(-1) ?? 1);
  /** @param {string | bigint} generation */
  const x = (generation) =>
    LEFT + (RIGHT - LEFT) * Math.min(Number(BigInt(generation) - start) / span, 1);

  const marks = roundStepsUpTo(span)
    .filter((offset) => offset <= span)
    .map((offset) => start + whole(offset));
  /** From each column's least population to its greatest. */
  const band = (/** @type {Plot["columns"]} */ columns) => {
    const edge = (/** @type {"low" | "high"} */ side) =>
      columns.map((at) => `${x(at.generation).toFixed(1)},${y(Number(at[side])).toFixed(1)}`);
    const [highs, lows] = [edge("high"), edge("low")];
    return svg(
      "g",
      { class: columns.at(-1)?.isSampled ? "band sampled" : "band" },
      svg("polygon", { points: [...highs, ...lows.toReversed()].join(" ") }),
      ...[highs, lows].map((line) => svg("polyline", { points: line.join(" ") })),
    );
  };
  return svg(
    "svg",
    {
      class: "chart",
      viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
      role: "img",
      "aria-label": "Population by generation",
    },
    ...levels.flatMap((level) => [
      svg("path", { class: "rule", d: `M${LEFT} ${y(level)}H${RIGHT}` }),
      label(brief(whole(level), 6), LEFT - 5, y(level) + 3, "end"),
    ]),
    ...marks.map((generation) => label(brief(generation, 6), x(generation), BOTTOM + 15, "middle")),
    label("generation", (LEFT + RIGHT) / 2, HEIGHT - 4, "middle"),
    svg("path", { class: "axes", d: `M${LEFT} ${TOP}V${BOTTOM}H${RIGHT}` }),
    svg("path", { class: "now", d: `M${x(now)} ${TOP}V${BOTTOM}` }),
    ...runsOf(plot.columns).map(band),
  );
}

/**
 * What the graph's figures can be trusted for.
 * @param {Plot} plot
 */
export function captionOf({ peak, peakAt, sampledFrom, stride, complete }) {
  const highest = `${brief(peak)} at generation ${brief(peakAt)}.`;
  if (!sampledFrom) return `Peak: ${highest} Every generation is included.`;
  const samples = `From generation ${brief(sampledFrom)} it is only sampled (dashed), every ${brief(stride)} generations, and may miss peaks.`;
  return `Highest seen: ${highest} ${samples}${complete ? "" : " Still counting…"}`;
}

/**
 * The columns, split where counting turns to sampling or back. Neighbouring runs share a column.
 * @param {Plot["columns"]} columns
 */
function runsOf(columns) {
  const runs = [columns.slice(0, 1)];
  for (const [index, column] of columns.entries()) {
    if (!index) continue;
    const before = columns[index - 1];
    if (column.isSampled === before.isSampled) runs.at(-1)?.push(column);
    else runs.push([before, column]);
  }
  return runs;
}

/**
 * @param {string} text
 * @param {number} x
 * @param {number} y
 * @param {string} anchor
 */
function label(text, x, y, anchor) {
  return svg("text", { x, y, "text-anchor": anchor }, text);
}

/**
 * Zero and up to four multiples of 1, 2 or 5 times a power of ten, the last at least `top`.
 * @param {number} top
 */
function roundStepsUpTo(top) {
  const power = 10 ** Math.max(Math.floor(Math.log10(top / 4)), 0);
  const step = power * ([1, 2, 5].find((factor) => 4 * factor * power >= top) ?? 10);
  return Array.from({ length: Math.ceil(top / step) + 1 }, (_, index) => index * step);
}

/** @param {number} top */
function powersUpTo(top) {
  const decades = Math.max(Math.ceil(Math.log10(top)), 1);
  const step = Math.ceil(decades / 4);
  return Array.from({ length: Math.ceil(decades / step) + 1 }, (_, index) => 10 ** (index * step));
}

/**
 * The round number that a float stands for: 1e23, and not 99,999,999,999,999,991,611,392.
 * @param {number} number
 */
function whole(number) {
  const [digits, exponent] = number.toExponential(11).replace(".", "").split("e").map(BigInt);
  return (digits * 10n ** exponent) / 10n ** 11n;
}
