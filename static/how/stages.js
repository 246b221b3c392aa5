// The sparse engine's seven stages, with one place followed through them all.

import { h, iconButton } from "../applet/dom.js";
import { byId } from "../pages/by-id.js";
import { SIDE } from "./board.js";
import { bitList, grid, plainList, revealFollowed } from "./lists.js";
import { aside, panel, panels, readouts } from "./parts.js";

/** @import { SparseFigure } from "../applet/types.js" */
/** @import { Cell } from "./board.js" */

/** @type {[string, string, number, number][]} */
const MOVES = [
  ["west", "M19 12H5m6-6-6 6 6 6", -1, 0],
  ["north", "M12 19V5m-6 6 6-6 6 6", 0, -1],
  ["south", "M12 5v14m-6-6 6 6 6-6", 0, 1],
  ["east", "M5 12h14m-6-6 6 6-6 6", 1, 0],
];

export class Stages {
  /** @type {SparseFigure | undefined} */
  #generation;
  /** @type {Cell} */
  #place = [3, 3];
  #heading = h("p", { class: "title", role: "status" });
  #trail = h("div");

  /** @param {SparseFigure} generation */
  show(generation) {
    if (!this.#generation) this.#offerMoves();
    this.#generation = generation;
    this.#follow(this.#place);
  }

  #offerMoves() {
    const buttons = MOVES.map(([name, path, dx, dy]) => {
      const move = () => this.#follow([this.#place[0] + dx, this.#place[1] + dy]);
      return iconButton(`Follow the cell to the ${name}`, path, move, { class: "button" });
    });
    const help = aside("It is ringed in every stage. Pick another in any grid, or move it here.");
    const moves = h("div", { class: "controls" }, ...buttons);
    byId("follow-figure").append(h("div", {}, this.#heading, help), moves, this.#trail);
  }

  /** @param {Cell} place */
  #follow = (place) => {
    if (!this.#generation) return;
    this.#place = place.map((coordinate) => Math.max(-1, Math.min(coordinate, SIDE)));
    const view = new View(this.#generation, this.#place, this.#follow);
    this.#heading.textContent = `Following the cell ${view.name}, which ${view.fate}`;
    this.#trail.replaceChildren(view.trail());
    for (const [id, content] of Object.entries(view.figures())) {
      byId(`${id}-figure`).replaceChildren(...content);
    }
    revealFollowed(byId("sparse"));
  };
}

/** One generation, seen from one place. */
class View {
  /**
   * @param {SparseFigure} generation
   * @param {Cell} place
   * @param {(place: Cell) => void} onPick
   */
  constructor(generation, place, onPick) {
    this.generation = generation;
    this.place = place;
    this.onPick = onPick;
    this.name = `(${place.join(", ")})`;
  }

  get fate() {
    if (this.#entry("cells")) return this.#entry("future") ? "survives" : "dies";
    return this.#entry("future") ? "is born" : "stays dead";
  }

  trail() {
    const lists = { Packed: "cells", Strip: "rows", Box: "boxes", Count: "counts", Next: "future" };
    const values = Object.entries(lists).map(([name, list]) => [
      name,
      String(this.#entry(list)?.accumulator ?? "–"),
    ]);
    return readouts(Object.fromEntries(values));
  }

  figures() {
    const { oneColumn, oneRow } = this.generation;
    const sideways = { west: `West: −${oneColumn}`, cells: "Cells", east: `East: +${oneColumn}` };
    const upright = { north: `North: −${oneRow}`, rows: "Strips", south: `South: +${oneRow}` };
    return {
      pack: [this.#single("cells", "Cells"), this.#remark(this.#packing())],
      sideways: [this.#triple(sideways), this.#remark(this.#meeting(sideways))],
      rows: [this.#single("rows", "Strips"), this.#remark(this.#sum(sideways, "rows"))],
      upright: [this.#triple(upright), this.#remark(this.#meeting(upright))],
      boxes: [this.#single("boxes", "Boxes"), this.#remark(this.#sum(upright, "boxes"))],
      counts: [this.#single("counts", "Counts"), this.#remark(this.#subtraction())],
      future: [this.#table(), this.#single("future", "Next generation"), this.#remark(this.#end())],
    };
  }

  /** @param {string} list */
  #entry(list) {
    const [x, y] = this.place;
    return this.generation.lists[list].find((entry) => entry.x === x && entry.y === y);
  }

  /** @param {string} list */
  #value(list) {
    return this.#entry(list)?.accumulator ?? 0;
  }

  /**
   * @param {string} list
   * @param {string} title
   */
  #single(list, title) {
    const entries = this.generation.lists[list];
    return panels(
      "two",
      panel(`${title}, as a grid`, grid(title, entries, this.place, this.onPick)),
      panel(
        `As a list of ${entries.length}`,
        bitList(title, entries, this.#entry(list), this.generation),
      ),
    );
  }

  /** @param {Record<string, string>} titles by list */
  #triple(titles) {
    const each = Object.entries(titles).map(([list, title]) => {
      const entries = this.generation.lists[list];
      const picture = grid(title, entries, this.place, this.onPick);
      return panel(title, picture, plainList(title, entries, this.#entry(list)));
    });
    return panels("three lists", ...each);
  }

  #table() {
    const used = this.#entry("counts")?.accumulator;
    const answers = this.generation.table.map((lives, value) => {
      const className = `${lives ? "lives" : ""} ${value === used ? "followed" : ""}`;
      const answer = h("span", { class: "unseen" }, lives ? ": alive" : ": dead");
      return h("li", { class: className }, String(value), answer);
    });
    return panel("The table", h("ul", { class: "lookup" }, ...answers));
  }

  /** @param {string} text */
  #remark(text) {
    return h("p", { class: "remark" }, h("strong", {}, this.name), ` ${text}`);
  }

  #packing() {
    const entry = this.#entry("cells");
    if (!entry) return "is dead, so it is not in the list.";
    const [left, top] = this.generation.corner;
    return `is alive. Counted from the corner (${left}, ${top}), it becomes ${entry.entry}.`;
  }

  /** @param {Record<string, string>} lists */
  #meeting(lists) {
    const count = Object.keys(lists).filter((list) => this.#entry(list)).length;
    return `has an entry in ${["none", "one", "two", "each"][count]} of the three lists.`;
  }

  /**
   * @param {Record<string, string>} lists
   * @param {string} merged
   */
  #sum(lists, merged) {
    if (!this.#entry(merged)) return "gets nothing from any of the three, and costs nothing.";
    const terms = Object.keys(lists).map((list) => this.#value(list));
    return `gets ${terms.join(" + ")} = ${this.#value(merged)}.`;
  }

  #subtraction() {
    const count = this.#value("counts");
    if (!this.#entry("counts")) return "has no live cell near it, and is still not in the list.";
    const change = this.#entry("cells") ? `goes from ${this.#value("boxes")} to` : "stays at";
    const neighbours = `${count >> 1} live neighbour${count >> 1 === 1 ? "" : "s"}`;
    return `${change} ${count}, which reads: ${count & 1 ? "alive" : "dead"}, with ${neighbours}.`;
  }

  #end() {
    if (!this.#entry("counts")) return "is never even looked up, and stays dead.";
    return `looks up ${this.#value("counts")}, and ${this.fate}.`;
  }
}
