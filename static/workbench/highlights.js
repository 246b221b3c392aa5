// Buttons that pick cells out on the board: copies of an object, or its cells by their periods.

import { button, h, iconButton, setText, update } from "../applet/dom.js";
import { CLOSE_ICON } from "../applet/notices.js";
import { ignore } from "./parts.js";
import { Question } from "./question.js";

/** @import { Player } from "../applet/player.js" */
/** @import { Arguments, Status } from "../applet/types.js" */

/** @typedef {Arguments<"highlight.copies">["of"]} Subject */

export class Highlights {
  #player;
  #question;
  #text = h("p", { "aria-live": "polite" });
  #shown = h(
    "div",
    { class: "row working", hidden: true },
    this.#text,
    iconButton("Remove the highlight", CLOSE_ICON, () => this.clear()),
  );
  #isFollowing = false;
  #revision = 0;

  /** @param {Player} player */
  constructor(player) {
    this.#player = player;
    this.#question = new Question(player);
    this.element = h("div", { class: "highlights" }, this.#question.element, this.#shown);
  }

  /**
   * Copies are found in one generation at a time, so asking for them pauses the board.
   * @param {Subject} of
   */
  copiesButton(of) {
    return button("Highlight copies", () => {
      if (this.#player.playing) this.#player.pause();
      this.#ask(this.#player.ask("highlight.copies", { of }));
    });
  }

  /** @param {Subject} of */
  periodsButton(of) {
    return button("Colour by period", () =>
      this.#ask(this.#player.ask("highlight.periods", { of })),
    );
  }

  clear() {
    this.#question.clear();
    this.#player.send("highlight.clear");
  }

  /** @param {Status} status */
  onFrame({ highlighted, playing, revision }) {
    if (revision !== this.#revision) this.#question.clear();
    this.#revision = revision;
    const hasFocus = this.#shown.matches(":focus-within");
    if (hasFocus && !highlighted) this.#player.canvas.focus({ preventScroll: true });
    update(this.#shown, { hidden: !highlighted });
    const waiting = playing ? "Pause to see the copies." : "Counting…";
    setText(this.#text, highlighted?.isDue ? waiting : (highlighted?.text ?? ""));
    if (highlighted?.isDue && !playing && !this.#isFollowing) this.#follow();
  }

  /** @param {Promise<unknown>} reply */
  async #ask(reply) {
    const stop = () => this.#player.send("highlight.clear");
    await this.#question.ask(reply, stop, () => []);
    this.#shown.scrollIntoView({ block: "nearest" });
  }

  async #follow() {
    this.#isFollowing = true;
    const isFound = await this.#player.send("highlight.follow").then(() => true, ignore);
    this.#isFollowing = false;
    if (isFound && this.#player.status) this.onFrame(this.#player.status);
  }
}
