// What the home page says about the pattern in the applet. The words come from the pattern's own
// page, so that the builder alone knows how to put them.

import { catalog as entries } from "../applet/sources.js";
import { byId } from "./by-id.js";

const SITE_TITLE = document.title;
const catalog = byId("catalog");
const details = byId("now-details");
/** `showing` is the slug of the entry that is described, or blank. */
const state = byId("now-showing").dataset;
let latest = 0;

/**
 * Describe a catalog entry; or, given null, a pattern that is not from the catalog.
 * @param {string | null} slug
 */
export async function showEntry(slug) {
  const ticket = ++latest;
  const name = (await entries().catch(() => [])).find((each) => each.slug === slug)?.name;
  if (ticket !== latest) return;
  const entry = name ? slug : null;
  document.title = name ? `${name} · pylife` : SITE_TITLE;
  highlight(entry);
  if ((entry ?? "") === state.showing) return;
  state.showing = entry ?? "";
  byId("now-name").replaceChildren(entry ? pageLink(entry, name ?? "") : "Your pattern");
  if (!entry) return details.replaceChildren(note("Pick a picture to go back to the catalog."));
  revealApplet();
  revealCard(entry);
  describe(entry);
}

/** @param {string | null} slug */
function cardsOf(slug) {
  return slug ? [...catalog.querySelectorAll(`.card[data-slug="${CSS.escape(slug)}"]`)] : [];
}

/** @param {string | null} slug */
function highlight(slug) {
  for (const card of catalog.querySelectorAll("[aria-current]"))
    card.removeAttribute("aria-current");
  for (const card of cardsOf(slug)) card.setAttribute("aria-current", "true");
}

function revealApplet() {
  const applet = byId("applet");
  const { top, height } = applet.getBoundingClientRect();
  if (top < -height / 8) applet.scrollIntoView();
}

/**
 * Where the catalog scrolls by itself beside the applet, scroll it, and not the page.
 * @param {string} slug
 */
function revealCard(slug) {
  const card = cardsOf(slug).find((each) => each.getClientRects().length);
  if (!card) return;
  const [{ top, bottom }, frame] = [card, catalog].map((each) => each.getBoundingClientRect());
  if (bottom < frame.top || top > frame.bottom) {
    catalog.scrollTop += top - frame.top - frame.height / 3;
  }
}

/** @param {string} slug */
async function describe(slug) {
  const parts = await fetchDetails(slug).catch((error) => [
    note(`The description did not load: ${error.message}`),
  ]);
  if (slug === state.showing) details.replaceChildren(...parts);
}

/** @param {string} slug */
async function fetchDetails(slug) {
  const response = await fetch(`catalog/${slug}.html`);
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  for (const picture of page.querySelectorAll(".picture")) picture.remove();
  for (const link of page.querySelectorAll("a")) {
    const fromHere = link.getAttribute("href")?.replace(/^\.\.\//, "") ?? "";
    link.setAttribute("href", link.dataset.slug ? `#pattern=${link.dataset.slug}` : fromHere);
  }
  return [...page.querySelectorAll(".about, .see-also")];
}

/**
 * @param {string} slug
 * @param {string} textContent
 */
function pageLink(slug, textContent) {
  return Object.assign(document.createElement("a"), { href: `catalog/${slug}.html`, textContent });
}

/** @param {string} textContent */
function note(textContent) {
  return Object.assign(document.createElement("p"), { className: "introduction", textContent });
}

/** @type {HTMLElement | null} */
let lastPicked = null;

// At once, and even for the pattern that is already showing, which changes no address.
document.addEventListener("click", ({ target, ctrlKey, metaKey, shiftKey }) => {
  const link = target instanceof Element && target.closest('a[href^="#pattern="]');
  if (!(link instanceof HTMLElement) || ctrlKey || metaKey || shiftKey) return;
  if (catalog.contains(link)) lastPicked = link;
  revealApplet();
});

// On a phone, picking a pattern scrolls away from the catalog. This is the way back to that spot.
byId("to-catalog").addEventListener("click", () => {
  if (!lastPicked?.offsetParent) return catalog.scrollIntoView();
  lastPicked.scrollIntoView({ block: "center", inline: "nearest" });
  lastPicked.focus();
});
