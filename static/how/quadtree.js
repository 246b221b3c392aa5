// The quadtree twice over: as a square cut finer and finer, and as the few nodes really stored.

import { svg } from "../applet/dom.js";
import { aside, drawing, liveCells, panel, panels, placed, rectangle, words } from "./parts.js";

/** @import { QuadtreeLevel, QuadtreeNode } from "../applet/types.js" */

const WIDTH = 340;
const ROW = 84;
const NODE_SIDES = [56, 44, 34, 24];

/** @param {QuadtreeLevel[]} levels from the root down */
export function quadtreeFigure(levels) {
  const places = levels.reduce((sum, level) => sum + level.places.length, 0);
  const nodes = levels.reduce((sum, level) => sum + level.nodes.length, 0);
  const mostUses = Math.max(...levels.flatMap((level) => level.nodes.map((node) => node.uses)));
  const cuts = levels.slice(1).map((level) => cutUp(levels[0], level));
  return [
    panels("cuts", ...cuts),
    panel(`${places} squares, stored as ${nodes} nodes`, graph(levels)),
    aside(
      "Your board is the middle of this 16×16 square. On each level, equal squares have the same ",
      "letter. A line leads from a node to each of its quarters, and ",
      `×${mostUses} means that one node stands for ${mostUses} squares.`,
    ),
  ];
}

/** @param {number} number */
function letter(number) {
  return String.fromCharCode(65 + number);
}

/**
 * @param {QuadtreeLevel} root
 * @param {QuadtreeLevel} level
 */
function cutUp(root, { side, places, nodes }) {
  const box = [0, 0, root.side, root.side];
  const cells = liveCells(root.nodes[0].cells);
  cells.classList.add("faint");
  const pieces = places.flatMap(([x, y, number]) => [
    rectangle([x * side, y * side, side, side], "outline"),
    words(
      (x + 0.5) * side,
      (y + 0.5) * side,
      letter(number),
      nodes[number].cells.length ? "letter" : "quiet",
      0.9 * side ** 0.6,
    ),
  ]);
  const label = `${places.length} squares of ${side}×${side}, ${nodes.length} of them different`;
  return panel(`${side}×${side}`, drawing(box, label, rectangle(box, "ground"), cells, ...pieces));
}

/** @param {QuadtreeLevel[]} levels */
function graph(levels) {
  const spots = levels.map(({ nodes }, depth) => {
    const room = WIDTH / nodes.length;
    const size = Math.min(NODE_SIDES[depth], room - 4);
    const top = depth * ROW + 2 + (depth && 10);
    return nodes.map((_, number) => ({ x: (number + 0.5) * room, top, size }));
  });
  const edges = [];
  const boxes = [];
  for (const [depth, { nodes, side }] of levels.entries()) {
    for (const [number, node] of nodes.entries()) {
      const spot = spots[depth][number];
      edges.push(...node.quarters.map((to, corner) => edge(spot, corner, spots[depth + 1][to])));
      boxes.push(nodeAt(spot, node, number, side));
    }
  }
  const label = `Nodes on each level: ${levels.map((level) => level.nodes.length).join(", ")}`;
  const picture = drawing([0, 0, WIDTH, 3 * ROW + 68], label, ...edges, ...boxes);
  picture.classList.add("graph");
  return picture;
}

/** @typedef {{ x: number, top: number, size: number }} Spot */

/**
 * @param {Spot} from
 * @param {number} corner
 * @param {Spot} to
 */
function edge(from, corner, to) {
  const [x, y] = [from.x + ((corner - 1.5) * from.size) / 4, from.top + from.size];
  const bend = (y + to.top) / 2;
  const d = `M${x} ${y}C${x} ${bend} ${to.x} ${bend} ${to.x} ${to.top}`;
  return svg("path", { d, class: "edge" });
}

/**
 * @param {Spot} spot
 * @param {QuadtreeNode} node
 * @param {number} number
 * @param {number} side
 */
function nodeAt({ x, top, size }, { cells, uses, quarters }, number, side) {
  const box = [0, 0, side, side];
  const frame = rectangle(box, uses > 1 ? "centre" : "outline");
  const scaled = { transform: `scale(${size / side})` };
  const picture = svg("g", scaled, rectangle(box, "ground"), liveCells(cells), frame);
  const [across, down, style] = quarters.length
    ? [size + 3, 6, "tag beside"]
    : [size / 2, size + 10, "tag"];
  return placed(
    x - size / 2,
    top,
    picture,
    words(across, down, letter(number), style),
    uses > 1 && words(across, down + 14, `×${uses}`, `${style} shared`),
  );
}
