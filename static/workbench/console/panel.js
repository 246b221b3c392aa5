// The Python console: a log, a prompt, and a strip of examples or completions.

import { button, h, icon, iconButton } from "../../applet/dom.js";
import { hint } from "../parts.js";
import { Log } from "./log.js";
import { Prompt } from "./prompt.js";
import { Runner } from "./runner.js";
import { consoleStyles } from "./styles.js";
import { Suggestions } from "./suggestions.js";

/** @import { Panel, Workbench } from "../workbench.js" */

const EARLIER_ICON = "M4 12a8 8 0 1 0 2.6-5.9L4 8.5M4 4v4.5h4.5M12 8v4l3 2";
const RUN_ICON = "M19 6v7H6M10 9l-4 4 4 4";
const STOP_ICON = "M7 7h10v10H7z";
const CLEAR_ICON = "M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13";

/**
 * @param {Workbench} workbench
 * @returns {Panel}
 */
export function consolePanel({ player, signal, toolbar, note }) {
  player.addStyles(consoleStyles);
  const log = new Log(welcome());
  const runner = new Runner(player, log, () => showState(), signal);
  const prompt = new Prompt((source) => runner.run(source));
  const suggestions = new Suggestions(prompt, (line) => runner.complete(line));
  const status = h("p", { class: "hint state", role: "status" });
  const run = iconButton("Run the code", RUN_ICON, () => prompt.submit(), {
    key: "Ctrl+Enter",
    class: "primary",
  });
  const stop = button("Stop", () => runner.stop(), "stop");
  Object.assign(stop, { ariaLabel: "Stop the code", title: "Stop the code (Ctrl+C)" });
  const stopTab = button("", () => runner.stop(), "stop-code");
  stopTab.append(icon(STOP_ICON), "Stop");
  stopTab.ariaLabel = stopTab.title = "Stop your Python code";
  let isOpen = false;

  function showState() {
    const [shown, gone] = runner.isBusy ? [stop, run] : [run, stop];
    if (gone.matches(":focus")) prompt.focus();
    [shown.hidden, gone.hidden] = [false, true];
    status.textContent = runner.activity;
    element.dataset.busy = String(runner.isBusy);
    showElsewhere(runner.isBusy && !isOpen);
  }

  /** @param {boolean} isBusy code is running, and the console is out of sight */
  function showElsewhere(isBusy) {
    if (!isBusy && stopTab.matches(":focus")) player.canvas.focus({ preventScroll: true });
    if (!isBusy) stopTab.remove();
    else if (!stopTab.isConnected) toolbar.append(stopTab);
    note.hidden = !isBusy;
    note.textContent = runner.isStopping
      ? "Stopping your Python code…"
      : "Your Python code is running. These tools wait while it computes.";
  }

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const isInterrupt = event.ctrlKey && !event.shiftKey && event.key.toLowerCase() === "c";
    const isCopying = prompt.hasSelection || String(getSelection()) !== "";
    if (isInterrupt && !isCopying) {
      event.preventDefault();
      if (runner.isBusy) runner.stop();
      else prompt.setText("");
    }
    // The board's keys would take Ctrl+C and the arrows from the log.
    if (event.key !== "Escape") event.stopPropagation();
  }

  const element = h(
    "div",
    { class: "console", onkeydown },
    h(
      "div",
      { class: "screen" },
      log.element,
      iconButton("Clear the output", CLEAR_ICON, () => log.clear(), { class: "clear" }),
      status,
    ),
    h(
      "div",
      { class: "entry" },
      prompt.element,
      iconButton("Earlier command", EARLIER_ICON, () => prompt.recall(-1), {
        key: "Up",
        class: "earlier",
      }),
      run,
      stop,
      suggestions.element,
    ),
    log.spoken,
  );
  showState();
  return {
    element,
    onClose: () => {
      isOpen = false;
      showState();
    },
    onOpen: () => {
      isOpen = true;
      runner.prepare();
      log.scrollToEnd();
      // On a phone, the keyboard would cover the examples.
      if (matchMedia("(pointer: fine)").matches) prompt.focus();
    },
  };
}

function welcome() {
  /** @param {string} text */
  const code = (text) => h("code", {}, text);
  return hint(
    "This is Python, running in your browser. ",
    code("board"),
    " is the pattern on the screen: read it, or assign to it. ",
    code("pylife"),
    " is imported. Pick an example below, or enter ",
    code("help()"),
    ".",
  );
}
