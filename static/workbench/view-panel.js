// View: how the cells are coloured, where the view is, and what the file says about itself.

import { button, css, form, h, setText, update } from "../applet/dom.js";
import { brief } from "../applet/numbers.js";
import { lookGroup } from "./look-group.js";
import { checkbox, field, group, hint, ignore, panel, row } from "./parts.js";

/** @import { Player } from "../applet/player.js" */
/** @import { About, Layout, Status } from "../applet/types.js" */
/** @import { Panel, Workbench } from "./workbench.js" */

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
 * @returns {Promise<Panel>}
 */
export async function viewPanel(workbench) {
  const { player, signal, lookChoices } = workbench;
  player.addStyles(styles);
  const look = lookGroup(workbench, await player.ask("display.menus"), () => describe());
  const place = placeGroup(player, signal);
  const about = aboutGroup();
  const calm = checkbox("Run without flashing", (on) => lookChoices.chooseCalm(on));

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
    "Steps of any size",
    form(forward, "", field("Generations", size, "choice")),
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
