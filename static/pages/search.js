// The search box of the home page and of the catalog. Results are copies of the page's own cards.

import { siteRoot } from "../build.js";
import { byId } from "./by-id.js";
import { indexed, search } from "./query.js";

const form = /** @type {HTMLFormElement} */ (byId("search"));
const box = /** @type {HTMLInputElement} */ (form.elements.namedItem("q"));
const category = /** @type {HTMLSelectElement} */ (form.elements.namedItem("category"));
const shelves = byId("shelves");
const cards = new Map(
  [...shelves.querySelectorAll("a")].map((link) => [link.dataset.slug, link.parentElement]),
);
// The home page's address is what people share a pattern by, so searches stay out of it.
const ownsAddress = !document.getElementById("applet");

/** @type {Promise<import("./query.js").IndexedEntry[]> | undefined} */
let catalog;

async function fetchCatalog() {
  const response = await fetch(new URL("catalog/index.json", siteRoot));
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  return (await response.json()).map(indexed);
}

async function update() {
  if (ownsAddress) remember();
  if (!isSearching()) return show(null);
  try {
    catalog ??= fetchCatalog();
    const all = await catalog;
    const inCategory = all.filter(({ entry }) => [entry.category, ""].includes(category.value));
    show(isSearching() ? search(inCategory, box.value) : null);
  } catch (error) {
    catalog = undefined;
    const cause = /** @type {Error} */ (error).message;
    byId("count").textContent = `Search needs the catalog’s index, which did not load: ${cause}`;
  }
}

function isSearching() {
  return Boolean(box.value.trim() || category.value);
}

/** @param {ReturnType<typeof search> | null} found */
function show(found) {
  shelves.hidden = Boolean(found);
  byId("results").hidden = !found;
  byId("count").textContent = found ? count(found) : "";
  for (const list of /** @type {const} */ (["matches", "mentions"])) {
    const copies = (found?.[list] ?? []).map(({ slug }) => cards.get(slug)?.cloneNode(true) ?? "");
    byId(list).replaceChildren(...copies);
  }
  if (found) revealResults();
}

/** They may begin above the sticky search box, or on a phone behind the keyboard. */
function revealResults() {
  const { top } = byId("results").getBoundingClientRect();
  const isAbove = top < form.getBoundingClientRect().bottom - 1;
  const isLow = top > innerHeight / 2 && form.contains(document.activeElement);
  if (isAbove || isLow) byId("results").scrollIntoView();
}

/** @param {ReturnType<typeof search>} found */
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
  byId("results").querySelector("a")?.focus();
});
// After Back, a browser refills the form without an input event.
window.addEventListener("pageshow", update);
if (ownsAddress) recall();
update();
