// The rule: by name, by its grid, or as it is typed. And the state that the pencil draws.

import { form, h, setText } from "../applet/dom.js";
import { cssColour } from "../applet/shapes.js";
import { hint, ignore, optionGroup, options } from "./parts.js";

/** @import { Workbench } from "./workbench.js" */

/** @param {Workbench} workbench */
export function rulePicker(workbench) {
  const { player } = workbench;
  const other = h("option", { value: "", disabled: true }, "Other rule");
  const names = h("select", { "aria-label": "Named rule" }, other);
  const grids = h("select", { "aria-label": "Grid" });
  const fault = h("p", { class: "hint fault", id: "rule-fault", role: "alert", hidden: true });
  const text = h("input", {
    "aria-label": "Rule",
    "aria-describedby": fault.id,
    required: true,
    autocapitalize: "none",
    autocorrect: "off",
    spellcheck: "false",
  });
  const about = hint();
  const states = stateChooser(workbench);

  /** @param {string} message */
  const showFault = (message) => {
    setText(fault, message);
    fault.hidden = !message;
    text.ariaInvalid = String(Boolean(message));
    if (message) fault.scrollIntoView({ block: "nearest" });
  };
  const describe = () =>
    player.send("rule.describe").then((rule) => {
      names.value = rule.choice;
      if (names.selectedIndex < 0) names.value = "";
      grids.value = rule.grid;
      setText(about, rule.text);
      states.show(rule.states);
    }, ignore);
  /** @param {Promise<string | null>} change */
  const follow = (change) =>
    change.then(
      (warning) => {
        const { notices } = player.controller;
        notices.clear();
        showFault("");
        if (warning) notices.show(warning, { brief: true });
        if (text.matches(":focus")) player.controls.takeFocus();
      },
      (error) => {
        showFault(error.message);
        describe();
      },
    );
  names.onchange = () => follow(player.ask("rule.choose", { rule: names.value }));
  grids.onchange = () => follow(player.ask("rule.choose_grid", { kind: grids.value }));
  text.oninput = () => showFault("");
  const set = () => follow(player.ask("edit.set_rule", { rule: text.value }));

  player.send("rule.choices").then((choices) => {
    names.prepend(...choices.groups.map(({ title, rules }) => optionGroup(title, pairs(rules))));
    grids.append(...options(pairs(choices.grids)));
    describe();
  }, ignore);

  let shown = { rule: "", revision: -1 };
  /**
   * @param {string} rule
   * @param {number} revision of the board. A rule file can be replaced under the same name.
   */
  const show = (rule, revision) => {
    states.paint();
    if (rule !== shown.rule) {
      text.value = rule;
      showFault("");
    } else if (revision === shown.revision || player.gestures.isPressed) return;
    shown = { rule, revision };
    describe();
  };
  const element = h(
    "div",
    { class: "stack" },
    h("div", { class: "row halves" }, names, grids),
    form(set, "row", text, h("button", {}, "Set")),
    fault,
    about,
  );
  return { element, states: states.element, show };
}

/** @param {{ name: string, value: string }[]} choices */
function pairs(choices) {
  return choices.map(({ name, value }) => [value, name]);
}

/** @param {Workbench} workbench */
function stateChooser({ player, tools }) {
  const swatch = h("span", { class: "swatch" });
  const select = h("select", { "aria-label": "State to draw" });
  const element = h("div", { class: "row states", hidden: true }, swatch, select);
  const paint = () => {
    const colour = player.picture?.states[tools.state];
    if (colour && !element.hidden) swatch.style.background = cssColour(colour);
  };
  select.onchange = () => {
    tools.state = select.selectedIndex + 1;
    tools.choose("draw");
    paint();
  };
  let shown = "";
  /** @param {string[]} names from state 1 on */
  const show = (names) => {
    if (String(names) === shown) return;
    shown = String(names);
    select.replaceChildren(...names.map((name) => h("option", {}, name)));
    element.hidden = names.length < 2;
    tools.state = 1;
    paint();
  };
  return { element, show, paint };
}
