// What a search needs, and the cards that the home page leaves out. Loaded when first wanted.

import { siteRoot } from "../build.js";
import { indexed, search } from "./query.js";

const MOST_TERMS = 4;
const nowShowing = document.getElementById("now-showing");

/** @param {string} path */
async function get(path) {
  const response = await fetch(new URL(path, siteRoot));
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  return response;
}

/** The catalog's own page has every card. On the home page, they must run their pattern in place. */
async function fetchShelves() {
  if (!nowShowing) return document;
  const text = await (await get("catalog/index.html")).text();
  const page = new DOMParser().parseFromString(text, "text/html");
  for (const card of page.querySelectorAll("a.card"))
    card.setAttribute("href", `#pattern=${card.getAttribute("data-slug")}`);
  for (const image of page.querySelectorAll("img"))
    for (const name of ["src", "srcset"].filter((each) => image.hasAttribute(each)))
      image.setAttribute(name, image.getAttribute(name)?.replace(/^\.\.\//, "") ?? "");
  return page;
}

export async function loadWholeCatalog() {
  const [entries, terms, page] = await Promise.all([
    get("catalog/index.json").then((response) => response.json()),
    get("glossary.json").then((response) => response.json()),
    fetchShelves(),
  ]);
  return new WholeCatalog(entries, terms, page);
}

export class WholeCatalog {
  #entries;
  #terms;
  #cards;

  /**
   * @param {import("./query.js").SearchEntry[]} entries
   * @param {{ slug: string, name: string, aliases: string[] }[]} terms
   * @param {Document} page
   */
  constructor(entries, terms, page) {
    const blank = { category: "", description: "", rule: "", discoverer: null, year: null };
    const cards = [...page.querySelectorAll("#shelves .card")];
    this.#entries = entries.map(indexed);
    this.#terms = terms.map((term) => indexed({ ...blank, ...term }));
    this.#cards = new Map(
      cards.map((card) => [card.getAttribute("data-slug"), card.parentElement]),
    );
  }

  /**
   * @param {string} query
   * @param {string} category blank for all
   */
  search(query, category) {
    const inCategory = this.#entries.filter(({ entry }) => [entry.category, ""].includes(category));
    const found = search(inCategory, query);
    const { matches, isGuess } = search(query.trim() ? this.#terms : [], query);
    return { ...found, terms: isGuess && !found.isGuess ? [] : matches.slice(0, MOST_TERMS) };
  }

  /** @param {{ slug: string }[]} entries */
  cardsOf(entries) {
    return entries.flatMap(({ slug }) => {
      const copy = /** @type {Element | undefined} */ (this.#cards.get(slug)?.cloneNode(true));
      copy?.querySelector(".moving")?.remove();
      if (slug === nowShowing?.dataset.showing)
        copy?.querySelector("a")?.setAttribute("aria-current", "true");
      return copy ?? [];
    });
  }
}
