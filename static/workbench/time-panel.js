// Time: the timeline, the population graph, and what to do while running.

import { button, h, setText } from "../applet/dom.js";
import { brief } from "../applet/numbers.js";
import { captionOf, drawChart } from "./chart.js";
import { checkbox, download, group, hint, ignore, panel, row } from "./parts.js";

/** @import { Plot, Status } from "../applet/types.js" */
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
  const caption = hint();
  /** @type {Plot | undefined} */
  let plot;
  const logarithmic = checkbox("Log scale", () => redraw());
  const redraw = () => {
    if (!plot || !player.status) return;
    chart.replaceChildren(drawChart(plot, player.status.generation, logarithmic.input.checked));
    setText(caption, captionOf(plot));
  };
  const csvButton = button("Download CSV", async () => {
    if (csvButton.ariaDisabled) return;
    const name = player.status?.name;
    Object.assign(csvButton, { ariaDisabled: "true", textContent: "Counting…" });
    await player.send("graph.csv").then((csv) => download(csv, name, "-population.csv"), ignore);
    Object.assign(csvButton, { ariaDisabled: null, textContent: "Download CSV" });
  });

  let isOpen = false;
  let isUpdating = false;
  /** The extent that the graph is finished for. */
  let graphed = "";
  const extent = () => JSON.stringify([player.status?.revision, player.status?.furthest]);
  const update = async () => {
    if (isUpdating) return;
    isUpdating = true;
    while (isOpen && graphed !== extent()) {
      const asked = extent();
      const latest = await player.send("graph.update").catch(ignore);
      plot = latest ?? plot;
      redraw();
      if (latest?.complete === false) continue;
      graphed = asked;
      await new Promise((resolve) => setTimeout(resolve, UPDATE_MS));
    }
    isUpdating = false;
  };
  let marked = "";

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
    if (!playing && generation !== marked) redraw();
    marked = playing ? "" : generation;
    update();
  };

  const element = panel(
    group("Timeline", slider, h("div", { class: "ends hint" }, first, last)),
    group("Population", chart, caption, row(logarithmic.element, csvButton)),
    h("div", {}, settle.element, follow.element),
  );
  return {
    element,
    onFrame,
    onOpen: () => {
      isOpen = true;
      graphed = "";
    },
    onClose: () => {
      isOpen = false;
      player.send("graph.stop");
    },
  };
}
