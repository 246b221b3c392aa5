// One leap of HashLife: a square, its nine and four overlapping parts, and the result.

import { aside, cellGrid, drawing, panel, panels, placed, rectangle, words } from "./parts.js";

/** @import { LeapFigure, LeapPart } from "../applet/types.js" */
/** @import { Cell } from "./board.js" */

/** The side of the squares that are asked about. */
const PART = 8;
const GAP = 1;

/** @param {LeapFigure} leap */
export function leapFigure({ square, nine, four, result }) {
  const hits = [...nine, ...four].filter((question) => question.hit).length;
  return [
    panels(
      "three paired",
      panel("a. The square, now", withCentre(2 * PART, square, "The 16×16 square")),
      panel("b. Nine overlapping squares", questions(nine, 3)),
      panel("c. Two generations on", answers(nine, 3)),
      panel("d. Four squares of those", questions(four, 2)),
      panel("e. Two more generations", answers(four, 2)),
      panel("f. The square’s result", inPlace(result)),
    ),
    aside(
      "The outlined centre of each square is the part whose future it decides. The cache starts ",
      "empty here, so a hit is a square that repeats an earlier one. ",
      `Of these 13 questions, ${hits || "none"} ${hits > 1 ? "are hits" : "is a hit"}.`,
    ),
  ];
}

/**
 * @param {number} side
 * @param {Cell[]} cells
 * @param {string} label
 */
function withCentre(side, cells, label) {
  return drawing([0, 0, side, side], label, ...squareWithCentre(side, cells));
}

/**
 * @param {number} side
 * @param {Cell[]} cells
 */
function squareWithCentre(side, cells) {
  const centre = rectangle([side / 4, side / 4, side / 2, side / 2], "centre");
  return [cellGrid([0, 0, side, side], cells), centre];
}

/**
 * @param {LeapPart[]} asked
 * @param {number} across
 */
function questions(asked, across) {
  const squares = asked.map(({ square, hit }) => [
    ...squareWithCentre(PART, square),
    hit && words(PART / 2, 1, "hit", "hit", 2.2),
  ]);
  const hits = asked.filter((question) => question.hit).length;
  return spread(squares, across, PART, GAP, `${asked.length} squares, with ${hits} hits`);
}

/**
 * @param {LeapPart[]} asked
 * @param {number} across
 */
function answers(asked, across) {
  const box = [0, 0, PART / 2, PART / 2];
  const squares = asked.map(({ result }) => [cellGrid(box, result), rectangle(box, "centre")]);
  return spread(squares, across, PART / 2, GAP / 4, `${asked.length} results`);
}

/**
 * @param {(Node | false)[][]} squares in reading order
 * @param {number} across
 * @param {number} side
 * @param {number} gap
 * @param {string} label
 */
function spread(squares, across, side, gap, label) {
  const pitch = side + gap;
  const each = squares.map((parts, at) =>
    placed((at % across) * pitch, Math.floor(at / across) * pitch, ...parts),
  );
  return drawing([0, 0, across * pitch - gap, across * pitch - gap], label, ...each);
}

/** @param {Cell[]} result */
function inPlace(result) {
  const [whole, centre] = [
    [-PART / 2, -PART / 2, 2 * PART, 2 * PART],
    [0, 0, PART, PART],
  ];
  const parts = [
    rectangle(whole, "unknown"),
    cellGrid(centre, result),
    rectangle(centre, "centre"),
  ];
  return drawing(whole, `The centre, with ${result.length} live cells`, ...parts);
}
