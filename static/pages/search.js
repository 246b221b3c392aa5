// The search box and the shelves, on the home page and in the catalog.

import { siteRoot } from "../build.js";
import { byId } from "./by-id.js";
import "./cards.js";

/** @import { WholeCatalog } from "./whole-catalog.js" */
/** @typedef {ReturnType<WholeCatalog["search"]>} Found */

const form = /** @type {HTMLFormElement} */ (byId("search"));
const box = /** @type {HTMLInputElement} */ (form.elements.namedItem("q"));
const category = /** @type {HTMLSelectElement} */ (form.elements.namedItem("category"));
const shelves = byId("shelves");
// The home page's address is what people share a pattern by, so searches stay out of it.
const ownsAddress = !document.getElementById("applet");

/** @type {Promise<WholeCatalog> | undefined} */
let loading;

/** @returns {Promise<WholeCatalog>} */
function wholeCatalog() {
  loading ??= import("./whole-catalog.js")
    .then(({ loadWholeCatalog }) => loadWholeCatalog())
    .catch((error) => {
      loading = undefined;
      throw error;
    });
  return loading;
}

async function update() {
  if (ownsAddress) remember();
  if (!isSearching()) return showShelves();
  try {
    const catalog = await wholeCatalog();
    if (isSearching()) showResults(catalog);
  } catch (error) {
    const cause = /** @type {Error} */ (error).message;
    byId("count").textContent = `Search needs the catalog’s index, which did not load: ${cause}`;
  }
}

function isSearching() {
  return Boolean(box.value.trim() || category.value);
}

function showShelves() {
  shelves.hidden = false;
  byId("results").hidden = true;
  for (const id of ["count", "terms", "matches", "mentions"]) byId(id).replaceChildren();
}

/** @param {WholeCatalog} catalog */
function showResults(catalog) {
  const found = catalog.search(box.value, category.value);
  shelves.hidden = true;
  byId("results").hidden = false;
  byId("count").textContent = count(found);
  byId("terms").replaceChildren(...termLinks(found));
  for (const list of /** @type {const} */ (["matches", "mentions"]))
    byId(list).replaceChildren(...catalog.cardsOf(found[list]));
  revealResults();
}

/** @param {Found} found */
function termLinks({ terms }) {
  return terms.flatMap(({ slug, name }, index) => {
    const href = new URL(`glossary.html#${slug}`, siteRoot);
    const link = Object.assign(document.createElement("a"), { href, textContent: name });
    return [index ? ", " : "In the glossary: ", link];
  });
}

/**
 * Adds the rest of a category to its shelf on the home page.
 * @param {HTMLAnchorElement} link to the category's page, which will do if the cards do not load
 */
async function fillShelf(link) {
  const catalog = await wholeCatalog().catch(() => location.assign(link.href));
  const list = link.closest("ul");
  if (!catalog || !list) return;
  link.closest("li")?.remove();
  const { matches } = catalog.search("", link.dataset.category ?? "");
  const rest = catalog.cardsOf(matches.slice(list.children.length));
  list.append(...rest);
  rest[0]?.querySelector("a")?.focus({ preventScroll: true });
}

/** They may begin above the sticky search box, or on a phone behind the keyboard. */
function revealResults() {
  const { top } = byId("results").getBoundingClientRect();
  const isAbove = top < form.getBoundingClientRect().bottom - 1;
  const isLow = top > innerHeight / 2 && form.contains(document.activeElement);
  if (isAbove || isLow) byId("results").scrollIntoView();
}

/** @param {Found} found */
function count(found) {
  const [matches, mentions] = [found.matches.length, found.mentions.length];
  const patterns = (/** @type {number} */ n) => (n === 1 ? "1 pattern" : `${n} patterns`);
  const verb = mentions === 1 ? "mentions" : "mention";
  if (matches && mentions) return `${patterns(matches)}, and ${mentions} more that ${verb} it`;
  if (mentions) return `${patterns(mentions)} ${verb} it`;
  if (matches) return patterns(matches) + (found.isGuess ? " with nearly that spelling" : "");
  const where = category.value ? ` in ${category.selectedOptions[0].text}` : "";
  return `No patterns${where}. Try a name, a person, a year, a period (p46) or a speed (c/4).`;
}

function remember() {
  const fields = [box, category].filter(({ value }) => value);
  const address = new URL(location.href);
  address.search = String(new URLSearchParams(fields.map(({ name, value }) => [name, value])));
  history.replaceState(history.state, "", address);
}

function recall() {
  const asked = new URLSearchParams(location.search);
  for (const field of [box, category]) field.value = asked.get(field.name) ?? field.value;
  if (category.selectedIndex < 0) category.value = "";
}

form.addEventListener("input", update);
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  await update();
  const results = byId("results");
  /** @type {HTMLElement | null} */ (
    results.querySelector(".card") ?? results.querySelector("a")
  )?.focus();
});
shelves.addEventListener("click", (event) => {
  const link = event.target instanceof Element && event.target.closest("[data-category]");
  if (!(link instanceof HTMLAnchorElement) || event.ctrlKey || event.metaKey || event.shiftKey)
    return;
  event.preventDefault();
  fillShelf(link);
});
// After Back, a browser refills the form without an input event.
window.addEventListener("pageshow", update);
if (ownsAddress) recall();
update();
