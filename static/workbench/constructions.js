// Checks the board as a glider synthesis or as a conduit, and rewinds it.

import { button, form, h } from "../applet/dom.js";
import { brief } from "../applet/numbers.js";
import { hint, ignore } from "./parts.js";
import { Question } from "./question.js";

/** @import { Player } from "../applet/player.js" */
/** @import { CheckReport } from "../applet/types.js" */

export class Constructions {
  #player;
  #question;

  /** @param {Player} player */
  constructor(player) {
    this.#player = player;
    this.#question = new Question(player);
    const count = h("input", { value: "40", required: true });
    this.element = h(
      "details",
      { class: "constructions" },
      h("summary", {}, "Check a construction"),
      h(
        "div",
        { class: "explained" },
        button("Synthesis", () => this.#check("check.synthesis")),
        hint("Can its gliders come from afar, and what do they make?"),
        button("Conduit", () => this.#check("check.conduit")),
        hint("What comes out, and how soon can it be used again?"),
      ),
      form(
        () => this.#rewind(count.value),
        "explained",
        h("button", {}, "Rewind"),
        h("label", { class: "hint" }, count, "generations, to start its ships further out"),
      ),
      this.#question.element,
    );
  }

  clear() {
    this.#question.clear();
  }

  /** @param {"check.synthesis" | "check.conduit"} command */
  #check(command) {
    const player = this.#player;
    const stop = () => player.send("check.stop");
    this.#question.ask(player.ask(command), stop, (report) => this.#present(report));
  }

  /** @param {CheckReport} report */
  #present({ text, start, sights }) {
    const { status, playing } = this.#player;
    if (!playing && sights[0]?.generation === status?.generation)
      this.#player.send("check.show", { sight: 0 });
    const subject = status?.selection ? "The selection alone," : "The board";
    return [
      hint(`${subject} from generation ${brief(start)}:`),
      h("p", {}, text),
      ...sights.map(({ label, generation }, sight) =>
        button(label, () => this.#show(sight, generation), "wrapping"),
      ),
    ];
  }

  /**
   * @param {number} sight
   * @param {string} generation
   */
  #show(sight, generation) {
    const player = this.#player;
    player.goTo(generation).then(() => void player.send("check.show", { sight }), ignore);
  }

  /** @param {string} generations */
  #rewind(generations) {
    const player = this.#player;
    this.clear();
    const stop = () => player.status?.job?.kind === "rewind" && player.pause();
    this.#question.ask(player.ask("phase.rewind", { generations }), stop, () => []);
  }
}
