// The top of the View panel: colours, theme and grid lines, with a legend.

import { form, h, setText, update } from "../applet/dom.js";
import { cssColour } from "../applet/shapes.js";
import { field, group, hint, ignore, menu, onOrOff } from "./parts.js";

/** @import { Description, LookMenus } from "../applet/types.js" */
/** @import { Look } from "./look-choices.js" */
/** @import { Workbench } from "./workbench.js" */

const AUTOMATIC = "Automatic";

/**
 * @param {Workbench} workbench
 * @param {LookMenus} menus
 * @param {() => void} onChosen
 */
export function lookGroup({ player, lookChoices }, menus, onChosen) {
  const colouring = menu(["", AUTOMATIC], ...Object.entries(menus.colourings));
  const theme = menu(["", AUTOMATIC], ...menus.themes.map((name) => [name, name]));
  const lines = menu(["", AUTOMATIC], ["on", "Shown"], ["off", "Hidden"]);
  const showChoices = () => {
    const { look } = lookChoices;
    colouring.value = look.colouring ?? "";
    theme.value = look.theme ?? "";
    lines.value = look.lines === null ? "" : look.lines ? "on" : "off";
  };
  const choose = () => {
    const look = {
      colouring: /** @type {Look["colouring"]} */ (colouring.value || null),
      theme: theme.value || null,
      lines: onOrOff(lines),
    };
    lookChoices.choose(look).then(onChosen, showChoices);
  };
  for (const each of [colouring, theme, lines]) each.onchange = choose;
  showChoices();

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
    const name = menus.colourings[description.colouring];
    setText(colouring.options[0], colouring.value ? AUTOMATIC : `${AUTOMATIC}: ${name}`);
    setText(explanation, description.explanation);
    update(compare, { hidden: description.colouring !== "difference" });
    const background = player.picture?.states[0] ?? [];
    const entries = JSON.stringify([description.legend, background]);
    if (entries === listed) return;
    listed = entries;
    legend.replaceChildren(...description.legend.map((entry) => legendItem(entry, background)));
  };
  const element = group(
    "Look",
    field("Colours", colouring, "choice"),
    explanation,
    compare,
    legend,
    field("Theme", theme, "choice"),
    field("Grid lines", lines, "choice"),
    hint("Automatic is what the file asks for, or else the plain look."),
  );
  return { element, show };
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
