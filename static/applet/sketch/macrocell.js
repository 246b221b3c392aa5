// Where a macrocell file's cells are, to within a poster's pixel.

/** @import { Run } from "./sketch.js" */
/** @typedef {any} Square its four quarters, or whether it is alive if it is one cell */

const QUARTERS = [0, 1, 2, 3];

/**
 * Halves the squares from the root down, until they are cells or would be too many for `side`.
 * @param {string[]} lines without comments
 * @param {number} side
 * @param {number} mask the bits of a state that count
 * @returns {Run[]}
 */
export function macrocellRuns(lines, side, mask) {
  /** @type {Square[]} */
  const nodes = [false];
  for (const line of lines) {
    const [level, ...children] = line.split(/\s+/).map(Number);
    const quarters = children.map((child) => (level > 1 ? nodes[child] : (child & mask) > 0));
    nodes.push(level ? quarters : leaf(line.split("$"), 0, 0, 8));
  }
  let squares = [{ x: 0, y: 0, square: nodes.at(-1) }];
  while (
    Array.isArray(squares[0]?.square) &&
    squares.every(({ x, y }) => 2 * Math.max(x, y) + 1 < side)
  ) {
    const halved = squares
      .flatMap(({ x, y, square }) =>
        QUARTERS.map((i) => ({ x: 2 * x + (i & 1), y: 2 * y + (i >> 1), square: square[i] })),
      )
      .filter(({ square }) => square);
    const left = halved.reduce((least, { x }) => Math.min(least, x), Infinity);
    const top = halved.reduce((least, { y }) => Math.min(least, y), Infinity);
    squares = halved.map(({ x, y, square }) => ({ x: x - left, y: y - top, square }));
  }
  return squares.flatMap(({ x, y, square }) => (square ? [[x, y, 1]] : []));
}

/** @type {(rows: string[], x: number, y: number, side: number) => Square} */
const leaf = (rows, x, y, side) => {
  if (side === 1) return rows[y]?.[x] === "*";
  const half = side / 2;
  const quarters = QUARTERS.map((i) => leaf(rows, x + (i & 1) * half, y + (i >> 1) * half, half));
  return quarters.some(Boolean) && quarters;
};
