// Time: the timeline, the population graph, and what to do while running.

import { button, h, setText } from "../applet/dom.js";
import { brief } from "../applet/numbers.js";
import { drawChart } from "./chart.js";
import { checkbox, download, group, ignore, panel, row } from "./parts.js";

/** @import { Status } from "../applet/types.js" */
/** @import { Points } from "./chart.js" */
/** @import { Panel, Workbench } from "./workbench.js" */

const MOST_STOPS = 1000;
const UPDATE_MS = 200;

/**
 * @param {Workbench} workbench
 * @returns {Panel}
 */
export function timePanel({ player, signal }) {
  const slider = h("input", { type: "range", "aria-label": "Timeline", value: 0 });
  const [first, last] = [h("span"), h("span")];
  let scrubs = 0;
  slider.oninput = async () => {
    scrubs++;
    await player
      .send("time.scrub", { fraction: slider.valueAsNumber / Number(slider.max) })
      .catch(ignore);
    scrubs--;
  };

  const settle = checkbox("Stop when it settles", (on) =>
    player.send("time.stop_when_settled", { on }),
  );
  const follow = checkbox("Follow the pattern", (on) => player.send("view.follow", { on }));
  player.addEventListener("restarted", () => settle.input.dispatchEvent(new Event("change")), {
    signal,
  });

  const chart = h("div");
  /** @type {Points} */
  let points = { generations: [], populations: [], complete: false };
  const logarithmic = checkbox("Log scale", () => redraw());
  const redraw = () =>
    chart.replaceChildren(
      drawChart(points, player.status?.generation ?? "0", logarithmic.input.checked),
    );
  const saveCsv = () =>
    player
      .send("graph.csv")
      .then((csv) => download(csv, player.status?.name, "-population.csv"), ignore);

  let isOpen = false;
  let isUpdating = false;
  let graphed = "";
  const extent = () => JSON.stringify([player.status?.revision, player.status?.furthest]);
  const update = async () => {
    if (isUpdating) return;
    isUpdating = true;
    while (isOpen && (graphed !== extent() || !points.complete)) {
      graphed = extent();
      points = await player.send("graph.update").catch(() => ({ ...points, complete: isOpen }));
      redraw();
      if (points.complete) await new Promise((resolve) => setTimeout(resolve, UPDATE_MS));
    }
    isUpdating = false;
  };

  /** @param {Status} status */
  const onFrame = ({ start, furthest, position, generation, following, playing }) => {
    // With few generations, each is one stop, so that an arrow key steps by one.
    const stops = Math.max(Math.min(Number(BigInt(furthest) - BigInt(start)), MOST_STOPS), 1);
    slider.max = String(stops);
    if (!scrubs) slider.valueAsNumber = Math.round(position * stops);
    slider.ariaValueText = `Generation ${brief(generation)}`;
    setText(first, brief(start));
    setText(last, brief(furthest));
    follow.input.checked = following;
    if (!playing) redraw();
    update();
  };

  const element = panel(
    group("Timeline", slider, h("div", { class: "ends hint" }, first, last)),
    group("Population", chart, row(logarithmic.element, button("Download CSV", saveCsv))),
    h("div", {}, settle.element, follow.element),
  );
  return {
    element,
    onFrame,
    onOpen: () => {
      isOpen = true;
    },
    onClose: () => {
      isOpen = false;
      player.send("graph.stop");
    },
  };
}
