// What a press on the board does: pan, draw, erase, select, explain, label, or carry a stamp.
// The tool "object" pans too. It lends the cell cursor to the Identify panel.

import { fromCatalog } from "../applet/sources.js";
import { ignore } from "./parts.js";

/** @import { Tool } from "../applet/gestures.js" */
/** @import { Workbench } from "./workbench.js" */

const DOUBLE_CLICK = { ms: 500, pixels: 6 };

export class Tools extends EventTarget {
  current = "pan";
  /** The one that is drawn. */
  state = 1;
  /** What will become of the cell under the cursor, while the tool is "why". */
  explanation = "";
  #workbench;
  #player;
  #explained = "";
  /** @type {PointerEvent | undefined} the click that last placed a stamp */
  #placing;

  /** @param {Workbench} workbench */
  constructor(workbench) {
    super();
    this.#workbench = workbench;
    const { player, signal } = workbench;
    this.#player = player;
    player.gestures.currentTool = () => this.#tool();
    player.canvas.addEventListener("pointermove", (event) => this.#hover(event), { signal });
    player.canvas.addEventListener("pointerleave", (event) => this.#leave(event), { signal });
    player.addEventListener("frame", () => this.#explain(), { signal });
  }

  get hasStamp() {
    return this.#player.status?.hasStamp ?? false;
  }

  /** @param {string} name */
  choose(name) {
    const { painter, canvas } = this.#player;
    if (this.current === "label" && name !== "label")
      this.#player.send("label.choose", { number: null });
    this.current = name;
    painter.showsCursor = painter.showsCoordinates = name !== "pan";
    painter.showsNeighbours = name === "why";
    canvas.dataset.tool = name;
    this.#player.repaint();
    this.#explain();
    this.dispatchEvent(new Event("change"));
  }

  /** @param {string} name of a tool, which comes with its panel */
  async takeUp(name) {
    await this.#workbench.open("Edit");
    this.choose(name);
  }

  async pointByKeyboard() {
    await this.#workbench.open("Identify");
    this.choose("object");
    this.#player.send("edit.move_cursor", { dx: 0, dy: 0 });
  }

  /** At the cell cursor, or in the middle. The event "label" then asks for its text. */
  addLabel() {
    this.#player.send("label.add").then(() => this.dispatchEvent(new Event("label")), ignore);
  }

  /** @param {Uint8Array} data a pattern file */
  async stamp(data) {
    const { controller, canvas } = this.#player;
    const warning = await this.#player.send("edit.pick_up", {}, data);
    await this.#workbench.open("Edit");
    if (warning) controller.notices.show(warning, { brief: true });
    canvas.focus({ preventScroll: true });
  }

  /** @param {string} slug */
  async stampFromCatalog(slug) {
    try {
      await this.stamp((await fromCatalog(slug)).data);
    } catch (error) {
      this.#player.controller.report(error);
    }
  }

  /** @returns {Tool | undefined} */
  #tool() {
    const { hasStamp } = this;
    if (["pan", "object"].includes(this.current) && !hasStamp) return undefined;
    if (this.current === "label" && !hasStamp) return this.#labelTool();
    const player = this.#player;
    let isIgnored = false;
    return {
      press: (point, event) => {
        isIgnored = isDoubleClick(this.#placing, event);
        if (!isIgnored)
          player.send("edit.press", { tool: this.current, state: this.state, ...point });
      },
      drag: (point) => player.send("edit.point", point),
      release: (retract, event) => {
        if (isIgnored) return;
        player.send("edit.release", { retract });
        // A finger only carries a stamp, since it had no way to aim before it came down.
        if (!hasStamp || retract || event.pointerType !== "mouse") return;
        this.#placing = event;
        player.send("edit.land");
      },
    };
  }

  /** @returns {Tool} */
  #labelTool() {
    const player = this.#player;
    return {
      press: (point) => player.send("label.press", point),
      drag: (point) => player.send("label.drag", point),
      release: (retract) =>
        player
          .send("label.release", { retract })
          .then((isAdded) => isAdded && this.dispatchEvent(new Event("label")), ignore),
    };
  }

  /** @param {PointerEvent} event */
  #hover(event) {
    const { gestures, status } = this.#player;
    if (event.pointerType === "touch" || gestures.isPressed || !status) return;
    this.#player.send("edit.point", gestures.pointOf(event));
  }

  /** @param {PointerEvent} event */
  #leave({ pointerType }) {
    if (pointerType !== "touch" && this.#player.status?.cursor) this.#player.send("edit.leave");
  }

  #explain() {
    const { status } = this.#player;
    const question = JSON.stringify([
      this.current,
      status?.cursor?.box,
      status?.generation,
      status?.revision,
    ]);
    if (this.current !== "why" || question === this.#explained) return;
    this.#explained = question;
    this.#player.send("ask.why").then((text) => {
      this.explanation = text ?? "";
      this.dispatchEvent(new Event("change"));
    }, ignore);
  }
}

/**
 * Pointer events, unlike clicks, do not count themselves.
 * @param {PointerEvent | undefined} first
 * @param {PointerEvent} second
 */
function isDoubleClick(first, second) {
  if (!first || second.timeStamp - first.timeStamp > DOUBLE_CLICK.ms) return false;
  return Math.hypot(second.x - first.x, second.y - first.y) <= DOUBLE_CLICK.pixels;
}
