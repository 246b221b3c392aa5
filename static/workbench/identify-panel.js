// Identify: what the pattern or the selection is, a census of what it leaves, and the tools
// that take it apart or check it.

import { button, h, setText, svg, update } from "../applet/dom.js";
import { brief, counted, grouped } from "../applet/numbers.js";
import { wasStopped } from "../applet/runtime.js";
import { Constructions } from "./constructions.js";
import { entryLink } from "./entry-link.js";
import { Highlights } from "./highlights.js";
import { hint, panel, row } from "./parts.js";
import { PointedObject } from "./pointed-object.js";

/** @import { Child } from "../applet/dom.js" */
/** @import { CensusTable, Measure, Result, Status, Verdict } from "../applet/types.js" */
/** @import { Panel, Workbench } from "./workbench.js" */

/**
 * @param {Workbench} workbench
 * @returns {Panel}
 */
export function identifyPanel(workbench) {
  const { player, tools } = workbench;
  const subjectLine = hint();
  const answer = h("div", { class: "stack", "aria-live": "polite" });
  const census = h("div", { class: "stack" });
  const highlights = new Highlights(player);
  const pointed = new PointedObject(workbench, highlights);
  const constructions = new Constructions(player);
  const [copies, periods] = [
    highlights.copiesButton("selection"),
    highlights.periodsButton("selection"),
  ];
  const actions = row(copies, periods);
  const element = panel(
    h("div", { class: "stack" }, subjectLine, answer, actions),
    pointed.element,
    highlights.element,
    constructions.element,
    census,
  );
  /** The latest question. `original` means the board as it was loaded or last edited. */
  let asked = { board: "", generation: "", original: false };
  /** @type {string | undefined} the generation that the verdict on show is about */
  let answeredFor;
  let showsMeasures = false;
  let isOscillator = false;

  /**
   * @template {"ask.identify" | "ask.census"} Name
   * @param {HTMLElement} place
   * @param {Name} command
   * @param {(result: Result<Name>) => Child[]} present
   */
  const ask = async (place, command, present) => {
    const working = hint("Running it to find out…");
    if (place.matches(":focus-within")) player.canvas.focus({ preventScroll: true });
    place.replaceChildren(working);
    /** @type {Child[]} */
    const parts = await player.ask(command, { original: asked.original }).then(
      (result) => (working.parentNode ? present(result) : []),
      (error) => [
        wasStopped(error) ? hint("Stopped.") : h("p", {}, error.message),
        row(button("Try again", () => ask(place, command, present))),
      ],
    );
    if (working.parentNode) place.replaceChildren(h("div", { class: "stack" }, ...parts));
  };

  const takeCensus = () => ask(census, "ask.census", presentCensus);

  /** @param {boolean} original */
  const identify = (original) => {
    asked = { ...asked, original };
    answeredFor = undefined;
    showSubject();
    census.replaceChildren();
    ask(answer, "ask.identify", presentVerdict);
  };

  /** @param {Verdict} verdict */
  const presentVerdict = (verdict) => {
    const { text, kind, apgcode, name, slug, start, end, original, measures, remarks } = verdict;
    answeredFor = start;
    isOscillator = kind === "oscillator";
    showSubject();
    if (verdict.offers_census && kind === "settles") takeCensus();
    const hasRunOn = start !== original && !player.status?.selection;
    return [
      h("p", { class: "verdict" }, text),
      apgcode && h("p", {}, "apgcode ", h("code", {}, apgcode)),
      slug && h("p", {}, entryLink(slug, `${name} in the catalog`)),
      ...remarks.map((remark) => hint(remark)),
      end && end !== start && row(button(`Go to generation ${brief(end)}`, () => player.goTo(end))),
      verdict.offers_census && kind !== "settles" && row(button("Take a census", takeCensus)),
      hasRunOn && row(button(`Identify generation ${brief(original)}`, () => identify(true))),
      measures.length > 0 && presentMeasures(measures),
    ];
  };

  /** @param {Measure[]} measures */
  const presentMeasures = (measures) => {
    const rows = measures.flatMap(({ label, value, meaning }) => [
      h("dt", {}, label),
      h("dd", {}, value.replaceAll(" × ", "\u00a0×\u00a0"), hint(meaning)),
    ]);
    const ontoggle = () => {
      showsMeasures = details.open;
    };
    const title = h("summary", {}, "Measures");
    const details = h("details", { class: "measures", ontoggle }, title, h("dl", {}, ...rows));
    details.open = showsMeasures;
    return details;
  };

  const showSubject = () => {
    const { selection, generation } = player.status ?? {};
    const subject = selection ? "The selection alone," : "The board";
    const when = answeredFor === generation ? "at" : "as it was at";
    update(subjectLine, { hidden: !answeredFor });
    update(copies, { hidden: !selection });
    update(periods, { hidden: !(answeredFor && isOscillator) });
    update(actions, { hidden: copies.hidden && periods.hidden });
    if (answeredFor) setText(subjectLine, `${subject} ${when} generation ${brief(answeredFor)}:`);
  };

  /** A running board has moved on before any answer, so it is asked about once, as it began. */
  const onFrame = (/** @type {Status} */ status) => {
    const { key, revision, selection, generation, playing } = status;
    const board = JSON.stringify([key, revision, selection?.box]);
    if (board !== asked.board) constructions.clear();
    pointed.onFrame(status);
    highlights.onFrame(status);
    const isOutdated = board !== asked.board || (!playing && generation !== asked.generation);
    // A last tick may land after the question, and Cancel must not then ask again.
    if (isOutdated || !answeredFor) asked = { ...asked, board, generation };
    if (isOutdated) identify(playing);
    else showSubject();
  };

  const onClose = () => {
    if (!answeredFor || player.status?.job?.kind === "census") asked.board = "";
    player.send("ask.stop");
    tools.choose("pan");
    pointed.stop();
    highlights.clear();
    constructions.clear();
  };

  return { element, onOpen: () => pointed.start(), onFrame, onClose };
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

/** @param {number[][]} cells with their corner at (0, 0) */
function drawing(cells) {
  const [width, height] = [0, 1].map((axis) => Math.max(...cells.map((cell) => cell[axis])) + 1);
  const side = Math.max(width, height, 5) + 1;
  const viewBox = [(width - side) / 2, (height - side) / 2, side, side].join(" ");
  const d = cells.map(([x, y]) => `M${x} ${y}h.9v.9h-.9z`).join("");
  return svg("svg", { viewBox, class: "object", "aria-hidden": "true" }, svg("path", { d }));
}
