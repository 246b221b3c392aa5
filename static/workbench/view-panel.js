// View: how the cells are coloured, where the view is, and what the file says about itself.

import { button, css, form, h, setText, update } from "../applet/dom.js";
import { brief } from "../applet/numbers.js";
import { cssColour } from "../applet/shapes.js";
import { checkbox, group, hint, ignore, panel, row } from "./parts.js";

/** @import { Player } from "../applet/player.js" */
/** @import { About, Arguments, Description, Layout, Status } from "../applet/types.js" */
/** @import { Panel, Workbench } from "./workbench.js" */

/** @type {Record<Description["colouring"], [name: string, explanation: string]>} */
export const COLOURINGS = {
  plain: ["Plain", "Each cell in the colour of its state."],
  age: ["Age, with trails", "Ages build up as it runs. A jump or an edit starts them again."],
  envelope: ["Envelope", "Every cell that has lived while you watched."],
  changes: ["Births and deaths", "What the last generation changed."],
  difference: ["Difference", "How the board differs from another generation."],
  density: ["Density", "Zoom out until one dot is many cells: the fuller it is, the stronger."],
};
const AUTOMATIC = "Automatic";
const UPDATE_MS = 250;

const styles = css`
.choice { display: grid; grid-template-columns: 6.5em minmax(0, 1fr); align-items: center; gap: 6px; }
.choice > * { min-width: 0; }
.legend { display: grid; gap: 4px; margin: 0; padding: 0; list-style: none; font-size: 13px; }
.legend:empty { display: none; }
.legend li { display: flex; align-items: center; gap: 8px; overflow-wrap: anywhere; }
.legend i { flex: none; width: 40px; height: 18px; border: 3px solid; border-radius: 4px; outline: 1px solid var(--border); forced-color-adjust: none; }
.about { white-space: pre-wrap; overflow-wrap: anywhere; }
.about:empty { display: none; }
`;

/**
 * @param {Workbench} workbench
 * @returns {Panel}
 */
export function viewPanel({ player, signal }) {
  player.addStyles(styles);
  const look = lookGroup(player, () => describe());
  const place = placeGroup(player, signal);
  const about = aboutGroup();
  const calm = checkbox("Run without flashing", (on) => {
    player.pageLook.wantsCalm = on;
    player.pageLook.send();
  });
  player.addEventListener("restarted", look.choose, { signal });

  let [isOpen, isDescribing, isStale] = [false, false, false];
  async function describe() {
    isStale = true;
    if (isDescribing) return;
    isDescribing = true;
    while (isOpen && isStale) {
      isStale = false;
      const description = await player.send("display.describe").catch(ignore);
      if (description) look.show(description);
      if (player.playing) await new Promise((resolve) => setTimeout(resolve, UPDATE_MS));
    }
    isDescribing = false;
  }

  let [described, introduced] = ["", ""];
  return {
    element: panel(
      look.element,
      place.element,
      stepGroup(player),
      h("div", {}, calm.element, hint("The picture then changes less than three times a second.")),
      about.element,
    ),
    onFrame: (status) => {
      place.show(status);
      update(calm.input, { checked: player.pageLook.isCalm });
      const { generation, revision, name } = status;
      const pattern = JSON.stringify([revision, name]);
      const state = JSON.stringify([generation, revision, player.picture?.states]);
      if (pattern !== introduced) player.send("display.about").then(about.show, ignore);
      if (state !== described) describe();
      [described, introduced] = [state, pattern];
    },
    onOpen: () => {
      isOpen = true;
      described = introduced = "";
    },
    onClose: () => {
      isOpen = false;
    },
  };
}

/**
 * @param {Player} player
 * @param {() => void} onChosen
 */
function lookGroup(player, onChosen) {
  const choose = () => {
    const choices = {
      colouring: colouring.value || null,
      theme: theme.value || null,
      lines: lines.value ? lines.value === "on" : null,
    };
    player
      .send("display.choose", /** @type {Arguments<"display.choose">} */ (choices))
      .then(onChosen, ignore);
  };
  /** @param {string[][]} options each a value and its name */
  const menu = (...options) =>
    h("select", { onchange: choose }, ...[["", AUTOMATIC], ...options].map(option));
  const colouring = menu(...Object.entries(COLOURINGS).map(([value, [name]]) => [value, name]));
  const theme = menu();
  const lines = menu(["on", "Shown"], ["off", "Hidden"]);
  const explanation = hint();
  const legend = h("ul", { class: "legend", "aria-label": "Legend" });
  const other = h("input", {
    "aria-label": "Generation to compare with",
    placeholder: "Other generation",
    autocomplete: "off",
    required: true,
  });
  const compare = form(
    () => player.send("display.compare", { generation: other.value }).then(onChosen, ignore),
    "row",
    other,
    h("button", {}, "Compare"),
  );
  compare.hidden = true;

  let listed = "";
  /** @param {Description} description */
  const show = (description) => {
    if (theme.length === 1) theme.append(...description.themes.map((name) => option([name, name])));
    const [name, text] = COLOURINGS[description.colouring];
    setText(colouring.options[0], colouring.value ? AUTOMATIC : `${AUTOMATIC}: ${name}`);
    setText(explanation, text);
    update(compare, { hidden: description.colouring !== "difference" });
    const background = player.picture?.states[0] ?? [];
    const entries = JSON.stringify([description.legend, background]);
    if (entries === listed) return;
    listed = entries;
    legend.replaceChildren(...description.legend.map((entry) => legendItem(entry, background)));
  };
  const element = group(
    "Look",
    choice("Colours", colouring),
    explanation,
    compare,
    legend,
    choice("Theme", theme),
    choice("Grid lines", lines),
    hint("Automatic is what the file asks for, or else the plain look."),
  );
  return { element, choose, show };
}

/**
 * @param {Description["legend"][number]} entry
 * @param {number[]} background
 */
function legendItem({ meaning, colours }, background) {
  const swatch = h("i");
  const stops = (colours.length > 1 ? colours : [...colours, ...colours]).map(cssColour);
  swatch.style.background = `linear-gradient(to right, ${stops})`;
  swatch.style.borderColor = cssColour(background);
  return h("li", {}, swatch, meaning);
}

/**
 * @param {Player} player
 * @param {AbortSignal} signal
 */
function placeGroup(player, signal) {
  const [zoom, pointer] = [h("p"), hint()];
  const applet = player.controller.element;
  const fullScreen = button("Full screen", () => {
    const change = applet.matches(":fullscreen")
      ? document.exitFullscreen()
      : applet.requestFullscreen();
    change.catch(() => player.controller.report(new Error("The browser refused full screen.")));
  });
  fullScreen.hidden = !document.fullscreenEnabled;
  const relabel = () =>
    setText(fullScreen, applet.matches(":fullscreen") ? "Leave full screen" : "Full screen");
  applet.addEventListener("fullscreenchange", relabel, { signal });
  // A finger does not hover.
  const point = (/** @type {MouseEvent} */ event) => {
    if (element.isConnected) player.send("edit.point", player.gestures.pointOf(event));
  };
  player.canvas.addEventListener("click", point, { signal });

  /** @param {Status} status */
  const show = ({ cursor }) => {
    const layout = player.picture?.layout;
    if (layout) setText(zoom, zoomText(layout));
    const [x, y] = cursor?.box.map((at) => brief(at, 15)) ?? [];
    const state = layout?.shrink ? "" : `: ${cursor?.stateName}`;
    setText(pointer, cursor ? `x ${x}, y ${y}${state}` : "Point at a cell to see where it is.");
  };
  const element = group("Zoom", zoom, pointer, row(fullScreen));
  return { element, show };
}

/** @param {Layout} layout */
function zoomText({ block, shrink, density }) {
  const pixels = block / density / 2 ** shrink;
  const rounded = (/** @type {number} */ number) =>
    number < 100 ? String(Number(number.toFixed(1))) : brief(BigInt(Math.round(number)), 9);
  if (pixels === 1) return "1 pixel a cell";
  return pixels > 1 ? `${rounded(pixels)} pixels a cell` : `${rounded(1 / pixels)} cells a pixel`;
}

/** @param {Player} player */
function stepGroup(player) {
  const size = h("input", { value: "10", autocomplete: "off", required: true });
  const generations = () => size.value.trim();
  const forward = () => player.step(generations());
  const run = () => {
    const speed = `x${generations()}`;
    player.setSpeed(speed);
    if (player.clock.speed === speed) player.play();
  };
  return group(
    "Step",
    form(forward, "", choice("Generations", size)),
    row(
      button("Back", () => player.step(`-${generations()}`)),
      button("Forward", forward),
      button("Run in such steps", run),
    ),
  );
}

function aboutGroup() {
  const [name, author] = [h("b", { class: "about" }), h("p", { class: "about" })];
  const [comments, notes] = [h("p", { class: "about" }), h("p", { class: "about hint" })];
  const element = group("About this pattern", name, author, comments, notes);
  /** @param {About} about */
  const show = (about) => {
    setText(name, about.name ?? "");
    setText(author, about.author ? `By ${about.author}` : "");
    setText(comments, about.comments.join("\n"));
    setText(notes, about.notes.length ? ["In its script:", ...about.notes].join("\n") : "");
    update(element, { hidden: ![name, author, comments, notes].some((part) => part.textContent) });
  };
  return { element, show };
}

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
function choice(label, control) {
  control.ariaLabel = label;
  return h("label", { class: "choice" }, label, control);
}

/** @param {string[]} valueAndName */
function option([value, name]) {
  return h("option", { value }, name);
}
