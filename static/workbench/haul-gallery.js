// What a soup search has found. Each card opens a soup.

import { css, h, setText, update } from "../applet/dom.js";
import { counted, grouped } from "../applet/numbers.js";
import { card } from "./cards.js";
import { hint, ignore } from "./parts.js";

/** @import { HaulView, Thumbnail } from "../applet/types.js" */

/** @typedef {{ key: string, seed: string, name: string, facts: string, thumbnail?: Thumbnail | null }} Find */

export const searchStyles = css`
.search .row { align-items: end; }
.search .row > * { flex: 1 1 0; min-width: 0; }
.search .row > .primary { flex-grow: 1.5; }
.search label { display: grid; }
.search label span { color: var(--muted); font-size: 13px; }
.search .row label :is(input, select) { width: 100%; }
.search .hint { overflow-wrap: anywhere; }
.search [role="status"]:empty { margin-top: -6px; }
.finds summary { min-height: var(--target); align-content: center; font-weight: 600; cursor: pointer; }
.finds .seeds li { min-height: 0; }
.finds .seeds .thumbnail { display: none; }
`;

export class HaulGallery {
  #total = h("p", { class: "verdict" });
  #objects;
  #longLived;
  #unsettled;
  #series = "";

  /** @param {(seed: string) => Promise<void>} openSoup */
  constructor(openSoup) {
    this.#objects = new FindList("cards", openSoup);
    this.#longLived = new FindList("cards seeds", openSoup);
    this.#unsettled = new FindList("cards seeds", openSoup);
    this.#objects.element.open = true;
    const lists = [this.#longLived, this.#unsettled, this.#objects].map((list) => list.element);
    this.element = h("div", { class: "finds", hidden: true }, this.#total, ...lists);
  }

  /** @param {HaulView} haul */
  show({ series, soups, kinds, rarest, longestLived, unsettled, unsettledCount }) {
    if (series !== this.#series)
      for (const list of [this.#objects, this.#longLived, this.#unsettled]) list.show("", [], 0);
    this.#series = series;
    this.element.hidden = false;
    setText(this.#total, `${counted(String(soups), "soup")} counted`);
    const objects = rarest.map(({ apgcode, name, count, seed, thumbnail }) => {
      const facts = `${grouped(count)} found${name ? `, ${apgcode}` : ""}`;
      return { key: apgcode, seed, name: name ?? apgcode, facts, thumbnail };
    });
    this.#objects.show(`${counted(String(kinds), "kind")} of object, rarest first`, objects, kinds);
    const lives = longestLived.map(({ seed, lifespan }) => {
      return { key: seed, seed, name: counted(String(lifespan), "generation"), facts: seed };
    });
    this.#longLived.show("Longest-lived", lives, lives.length);
    const seeds = unsettled.map((seed) => ({ key: seed, seed, name: seed, facts: "" }));
    this.#unsettled.show(`${grouped(unsettledCount)} unsettled`, seeds, unsettledCount);
  }
}

/** Cards are kept from one batch to the next, so that the focus and a click under way are too. */
class FindList {
  #title = h("summary");
  #list;
  #rest = hint();
  #openSoup;
  /** @type {Map<string, { item: HTMLElement, facts: Element }>} */
  #cards = new Map();

  /**
   * @param {string} className
   * @param {(seed: string) => Promise<void>} openSoup
   */
  constructor(className, openSoup) {
    this.#list = h("ul", { class: className });
    this.#openSoup = openSoup;
    this.element = h("details", {}, this.#title, this.#list, this.#rest);
  }

  /**
   * @param {string} title
   * @param {Find[]} finds
   * @param {number} count of which they are the first
   */
  show(title, finds, count) {
    update(this.element, { hidden: !count });
    setText(this.#title, title);
    const rest = count - finds.length;
    setText(this.#rest, rest ? `The saved haul has ${grouped(rest)} more.` : "");
    const earlier = this.#cards;
    this.#cards = new Map(
      finds.map((find) => [find.key, earlier.get(find.key) ?? this.#card(find)]),
    );
    for (const [key, { item }] of earlier) if (!this.#cards.has(key)) item.remove();
    // Moving an element takes its focus away, so the others move round the one that has it.
    for (const [at, { item, facts }] of [...this.#cards.values()].entries()) {
      setText(facts, finds[at].facts);
      const { children } = this.#list;
      if (item.matches(":focus-within")) while (children[at] !== item) children[at].remove();
      else if (children[at] !== item) this.#list.insertBefore(item, children[at] ?? null);
    }
  }

  /** @param {Find} find */
  #card({ seed, name, facts, thumbnail }) {
    const choice = card(name, facts, thumbnail ?? undefined);
    choice.title = `Open the soup ${seed}`;
    choice.onclick = () => this.#openSoup(seed).catch(ignore);
    return { item: h("li", {}, choice), facts: choice.getElementsByClassName("hint")[0] };
  }
}
