// Says what the object under the mouse, a finger or the cell cursor is.

import { h, setText, update } from "../applet/dom.js";
import { wasStopped } from "../applet/runtime.js";
import { entryLink } from "./entry-link.js";
import { hint, row } from "./parts.js";

/** @import { Point } from "../applet/gestures.js" */
/** @import { Status } from "../applet/types.js" */
/** @import { Highlights } from "./highlights.js" */
/** @import { Workbench } from "./workbench.js" */

/** The mouse must rest so long, or it would name all that it crosses on its way to the panel. */
const REST_MS = 120;
const ADVICE = "Point at an object on the board, or tap it, to name it.";

export class PointedObject {
  #workbench;
  #player;
  #advice = hint(ADVICE);
  #text = h("p", { "aria-live": "polite" });
  #link = h("p");
  #periods;
  #actions;
  #timer = 0;
  #lastQuestion = 0;
  #cursor = "";
  /** @type {AbortController | undefined} */
  #listening;

  /**
   * @param {Workbench} workbench
   * @param {Highlights} highlights
   */
  constructor(workbench, highlights) {
    this.#workbench = workbench;
    this.#player = workbench.player;
    this.#periods = highlights.periodsButton("object");
    const buttons = row(highlights.copiesButton("object"), this.#periods);
    this.#actions = h("div", { class: "stack", hidden: true }, this.#link, buttons);
    this.element = h("div", { class: "stack pointed" }, this.#advice, this.#text, this.#actions);
  }

  start() {
    const { canvas, gestures } = this.#player;
    this.#listening = new AbortController();
    const { signal } = this.#listening;
    /** @param {PointerEvent} event */
    const hover = (event) => {
      clearTimeout(this.#timer);
      if (event.pointerType !== "touch" && !gestures.isPressed)
        this.#pointSoon(gestures.pointOf(event));
    };
    /** @param {MouseEvent} event */
    const tap = async (event) => {
      if (gestures.hasDragged) return;
      await this.#point(gestures.pointOf(event));
      if (this.#player.status?.pointed) this.element.scrollIntoView({ block: "nearest" });
    };
    canvas.addEventListener("pointermove", hover, { signal });
    canvas.addEventListener("pointerleave", () => clearTimeout(this.#timer), { signal });
    canvas.addEventListener("click", tap, { signal });
  }

  stop() {
    this.#listening?.abort();
    clearTimeout(this.#timer);
    this.#player.send("object.forget");
  }

  /** @param {Status} status */
  onFrame({ pointed, cursor }) {
    const place = this.#workbench.tools.current === "object" ? String(cursor?.box ?? "") : "";
    if (place && place !== this.#cursor) this.#pointSoon();
    this.#cursor = place;

    const text = pointed?.text ?? "";
    if (text === this.#text.textContent) return;
    if (!pointed && this.#actions.matches(":focus-within"))
      this.#player.canvas.focus({ preventScroll: true });
    setText(this.#text, text);
    update(this.#advice, { hidden: Boolean(pointed) });
    update(this.#actions, { hidden: !pointed });
    update(this.#periods, { hidden: !pointed?.oscillates });
    const { slug, name } = pointed ?? {};
    update(this.#link, { hidden: !slug });
    this.#link.replaceChildren(slug ? entryLink(slug, `${name} in the catalog`) : "");
  }

  /** @param {Point} [point] without one, the cell cursor */
  #pointSoon(point) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#point(point), REST_MS);
  }

  /** @param {Point} [point] */
  async #point(point) {
    const question = ++this.#lastQuestion;
    clearTimeout(this.#timer);
    const slow = setTimeout(() => setText(this.#advice, "Looking…"), REST_MS);
    const advice = await this.#player.ask("object.point", point).then(
      () => ADVICE,
      (error) => (wasStopped(error) ? ADVICE : error.message),
    );
    clearTimeout(slow);
    if (question === this.#lastQuestion) setText(this.#advice, advice);
  }
}
