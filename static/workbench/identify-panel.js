// Identify: what the pattern or the selection is, and a census of what it leaves.

import { button, h, svg } from "../applet/dom.js";
import { counted, grouped } from "../applet/numbers.js";
import { wasStopped } from "../applet/runtime.js";
import { catalog } from "../applet/sources.js";
import { siteRoot } from "../build.js";
import { hint, ignore, panel, row } from "./parts.js";

/** @import { Child } from "../applet/dom.js" */
/** @import { CensusTable, Result, Status, Verdict } from "../applet/types.js" */
/** @import { Panel, Workbench } from "./workbench.js" */

/**
 * @param {Workbench} workbench
 * @returns {Panel}
 */
export function identifyPanel({ player }) {
  const answer = h("div", { class: "stack", "aria-live": "polite" });
  const census = h("div", { class: "stack" });
  let asked = "";

  /**
   * @template {"ask.identify" | "ask.census"} Name
   * @param {HTMLElement} place
   * @param {Name} command
   * @param {(result: Result<Name>) => Child[]} present
   */
  const ask = async (place, command, present) => {
    const working = hint("Running it to find out…");
    place.replaceChildren(working);
    /** @type {Child[]} */
    const parts = await player
      .ask(command, {})
      .then(present, (error) => [
        wasStopped(error) ? hint("Stopped.") : h("p", {}, error.message),
        row(button("Try again", () => ask(place, command, present))),
      ]);
    if (working.parentNode) place.replaceChildren(h("div", { class: "stack" }, ...parts));
  };

  /** @param {Verdict} verdict */
  const presentIdentity = ({ text, kind, apgcode, name, slug, start, end }) => {
    if (kind === "settles") ask(census, "ask.census", presentCensus);
    return [
      h("p", { class: "verdict" }, text),
      player.status?.selection && hint("That is the selection alone."),
      start !== "0" && end && hint(`Counted from generation ${grouped(start)}.`),
      apgcode && h("p", {}, "apgcode ", h("code", {}, apgcode)),
      slug && h("p", {}, entryLink(slug, `${name} in the catalog`)),
      end && row(button(`Go to generation ${grouped(end)}`, () => player.goTo(end))),
      ["still life", "oscillator", "spaceship", "unknown"].includes(kind) &&
        row(button("Take a census", () => ask(census, "ask.census", presentCensus))),
    ];
  };

  /** @param {Status} status */
  const onFrame = ({ revision, selection }) => {
    const subject = JSON.stringify([revision, selection?.box]);
    if (subject === asked || player.gestures.isPressed) return;
    asked = subject;
    census.replaceChildren();
    ask(answer, "ask.identify", presentIdentity);
  };

  const onClose = () => {
    if (!["identify", "census"].includes(player.status?.job?.kind ?? "")) return;
    asked = "";
    player.send("time.interrupt");
  };

  return { element: panel(answer, census), onFrame, onClose };
}

/** @param {CensusTable} census */
function presentCensus({ generation, objects }) {
  const total = objects.reduce((sum, { count }) => sum + count, 0);
  const rows = objects.map(({ apgcode, count, name, slug, cells }) =>
    h(
      "li",
      {},
      h("b", {}, grouped(count)),
      drawing(cells),
      h("span", {}, slug ? entryLink(slug, name ?? slug) : "Unnamed", " ", h("code", {}, apgcode)),
    ),
  );
  const title = `Census: ${counted(String(total), "object")} at generation ${grouped(generation)}`;
  return [h("p", { class: "title" }, title), h("ul", { class: "census" }, ...rows)];
}

/**
 * @param {string} slug
 * @param {string} text
 */
function entryLink(slug, text) {
  // Somebody else's catalog may not have the entry that the built-in names know.
  const link = h("a", {}, text);
  catalog().then((entries) => {
    if (entries.some((entry) => entry.slug === slug))
      link.href = new URL(`catalog/${slug}.html`, siteRoot).href;
  }, ignore);
  return link;
}

/** @param {number[][]} cells with their corner at (0, 0) */
function drawing(cells) {
  const [width, height] = [0, 1].map((axis) => Math.max(...cells.map((cell) => cell[axis])) + 1);
  const side = Math.max(width, height, 5) + 1;
  const viewBox = [(width - side) / 2, (height - side) / 2, side, side].join(" ");
  const d = cells.map(([x, y]) => `M${x} ${y}h.9v.9h-.9z`).join("");
  return svg("svg", { viewBox, class: "object", "aria-hidden": "true" }, svg("path", { d }));
}
