// Speeds, spelt as the `speed` attribute has them: "15" a second, "2^6" or "x30" a frame, "max",
// or "script" for the pace that the pattern's script sets.

import { grouped, superscript } from "./numbers.js";

const FRAMES_A_SECOND = 60;
const MOST_DOUBLINGS = 300;

export const DEFAULT_SPEED = "30";
export const SCRIPTED_SPEED = "script";
export const SPEEDS = [
  ...["1", "2", "4", "8", "15", "30", "60"],
  ...[1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 14, 16, 20, 24, 32, 48, 64].map((n) => `2^${n}`),
  "max",
];

/**
 * @typedef {object} Pace
 * @property {number} interval milliseconds from one frame to the next
 * @property {number | null} doublings each frame is 2^doublings generations; null is as many as fit
 * @property {string} [step] in place of that, any number of generations, as a person might type it
 */

/**
 * @param {string} speed
 * @returns {Pace}
 */
export function paceOf(speed) {
  const interval = 1000 / FRAMES_A_SECOND;
  if (speed === "max") return { interval, doublings: null };
  if (speed === SCRIPTED_SPEED) return { interval, doublings: 0 };
  if (/^x\s*\d/.test(speed)) return { interval, doublings: null, step: speed.slice(1).trim() };
  const power = /^2\^(\d+)$/.exec(speed);
  if (power && Number(power[1]) <= MOST_DOUBLINGS) return { interval, doublings: Number(power[1]) };
  const perSecond = Number(speed);
  if (!(perSecond > 0 && perSecond < 2 ** MOST_DOUBLINGS)) {
    throw new Error(`The speed "${speed}" is not a number a second, a step such as 2^6, or max.`);
  }
  const doublings = Math.max(Math.ceil(Math.log2(perSecond / FRAMES_A_SECOND)), 0);
  return { interval: (1000 * 2 ** doublings) / perSecond, doublings };
}

/** @param {string} speed */
export function speedLabel(speed) {
  if (speed === "max") return "Fastest";
  if (speed === SCRIPTED_SPEED) return "Scripted";
  if (speed.startsWith("x")) return `Step ${speed.slice(1)}`;
  if (!speed.startsWith("2^")) return `${speed} gen/s`;
  const doublings = Number(speed.slice(2));
  return `Step ${doublings <= 12 ? grouped(2 ** doublings) : `2${superscript(doublings)}`}`;
}

/**
 * The next of `SPEEDS` up or down.
 * @param {string} speed
 * @param {1 | -1} direction
 */
export function neighbourOf(speed, direction) {
  const ordered = direction > 0 ? SPEEDS : SPEEDS.toReversed();
  return ordered.find((other) => Math.sign(rateOf(other) - rateOf(speed)) === direction) ?? speed;
}

/** @param {string} speed */
function rateOf(speed) {
  const { interval, doublings, step } = paceOf(speed);
  return (Number(step?.replaceAll(",", "")) || 2 ** (doublings ?? Infinity)) / interval;
}
