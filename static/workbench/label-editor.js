// The Label tool's part of the Edit panel: the list of labels and arrows, and a label's text.

import { button, form, h, update } from "../applet/dom.js";
import { group, ignore, row } from "./parts.js";

/** @import { Workbench } from "./workbench.js" */

/** @param {Workbench} workbench */
export function labelEditor({ player, tools, signal }) {
  const list = h("select", {
    "aria-label": "Chosen label or arrow",
    onchange: () => player.send("label.choose", { number: list.selectedIndex - 1 }),
  });
  const text = h("input", {
    "aria-label": "Label's text",
    title: "#G shows the generation, #P the population, and \\n breaks the line",
    autocomplete: "off",
    enterkeyhint: "done",
    oninput: () => text.value.trim() && player.send("label.set_text", { text: text.value }),
  });
  const textRow = form(() => player.controls.takeFocus(), "row", text);
  const remove = button("Delete", () => player.send("label.delete"));
  const element = group(
    "Labels and arrows",
    textRow,
    row(
      button("Add label", () => tools.addLabel()),
      button("Add arrow", () => player.send("label.add", { arrow: true })),
      remove,
    ),
    list,
  );

  const refresh = async () => {
    const { titles, chosen, text: spelt } = await player.send("label.list");
    const options = ["None chosen", ...titles].map((title) => h("option", {}, title));
    list.replaceChildren(...options);
    list.selectedIndex = (chosen ?? -1) + 1;
    update(list, { hidden: !titles.length });
    update(remove, { ariaDisabled: String(chosen === null) });
    update(textRow, { hidden: spelt === null });
    if (!text.matches(":focus")) text.value = spelt ?? "";
  };
  let shown = "";
  const onFrame = () => {
    const { revision, script } = player.status ?? {};
    const state = `${revision} ${script?.chosenAnnotation}`;
    if (tools.current !== "label" || state === shown) return;
    shown = state;
    refresh().catch(ignore);
  };
  const askForText = () => {
    text.blur();
    refresh().then(() => {
      text.focus();
      text.select();
    }, ignore);
  };
  player.addEventListener("frame", onFrame, { signal });
  tools.addEventListener("change", onFrame);
  tools.addEventListener("label", askForText);
  onFrame();
  return element;
}
