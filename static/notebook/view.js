// The page's player in a cell's output, with the notebook's kernel for its Python.

import { controllerOf } from "../applet/controller.js";
import { h } from "../applet/dom.js";
import { newKey } from "../applet/opening.js";
import { partsOf } from "../applet/page-look.js";
import { attachPython } from "../applet/runtime.js";
import { shellOf } from "../applet/shell.js";
import { watchVisibility } from "../applet/visibility.js";
import { Kernel } from "./kernel.js";

/** @import { WidgetModel } from "./kernel.js" */

const SILENCE = "Waiting for the kernel. If it has been restarted, run this cell again.";
const NOTEBOOK_TEXT = "var(--jp-ui-font-color1, currentColor)";
/** Its colour is that of the notebook's text. */
const STYLE = `
  width: 100%; height: 100%; min-height: 240px; aspect-ratio: auto;
  color: color-mix(in srgb, ${NOTEBOOK_TEXT}, ${NOTEBOOK_TEXT});
`;
/** No one event tells of a new theme in every kind of notebook. This also notices a tab's return. */
const CHECK_EVERY_MS = 500;

/**
 * @param {WidgetModel} model
 * @param {HTMLElement} output
 * @returns {() => void} closes it
 */
export function showViewer(model, output) {
  // Without that attribute, JupyterLab takes the player's keys for its own commands.
  const element = h("div", { class: "life-viewer", "data-lm-suppress-shortcuts": "true" });
  element.style.cssText = STYLE;
  element.onkeydown = keepKeyFromNotebook;
  output.append(element);

  const [shell, controller] = [shellOf(element), controllerOf(element)];
  /** @type {HTMLElement | undefined} */
  let notice;
  const kernel = new Kernel(
    model,
    () => shell.isVisible && !document.hidden,
    (silent) => {
      notice?.remove();
      notice = silent ? controller.notices.show(SILENCE, { lasting: true }) : undefined;
    },
  );
  attachPython(kernel);
  controller.setOpener((player) => {
    player.backup.isNeeded = false; // a kernel that dies takes the widget with it
    return player.opener.open({ call: ["open.given", { key: newKey() }] });
  });
  shell.poster.element.hidden = true;

  const wake = () => {
    if (!shell.isVisible) return;
    // Not the `theme` attribute, which would overrule a script's theme.
    shell.frame.style.colorScheme = themeAround(element);
    kernel.wake();
    controller.withPlayer((player) => {
      player.pageLook.send();
      player.wake();
    });
  };
  const timer = setInterval(wake, CHECK_EVERY_MS);
  // It opens only once it is seen, since its size decides the first view.
  const stopWatching = watchVisibility(element, (isVisible) => {
    shell.isVisible = isVisible;
    wake();
  });
  return () => {
    clearInterval(timer);
    stopWatching();
    controller.disconnect();
    kernel.terminate();
  };
}

/**
 * At a key, JupyterLab moves the focus to its active cell. It also cancels what Enter does in a field.
 * @param {KeyboardEvent} event
 */
function keepKeyFromNotebook(event) {
  event.stopPropagation();
  const [target] = event.composedPath();
  if (event.key !== "Enter" || !(target instanceof HTMLInputElement)) return;
  event.preventDefault();
  target.form?.requestSubmit();
}

/**
 * Light text means a dark theme, in any notebook.
 * @param {HTMLElement} element
 */
function themeAround(element) {
  const [red, green, blue] = partsOf(getComputedStyle(element).color);
  return red + green + blue > 3 * 128 ? "dark" : "light";
}
