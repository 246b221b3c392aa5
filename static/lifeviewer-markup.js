// Turns a page's markup for LifeViewer into <life-applet> elements. docs/embedding.md describes it.

import "./life-applet.js";
import { linesOf } from "./applet/content.js";
import { h } from "./applet/dom.js";
import { settingsOf } from "./markup/settings.js";

/** An RLE header or body, another format's first line, or a row of plain text. */
const PATTERN = /^[ \t]*(x *=|#Life|#MCell|\[M2]|(?=\S*[\d$])[\d.bo$A-Xp-y]+!|[.*O]{3,}$)/m;
const LEAST = { width: 200, height: 240 };

/** @type {WeakMap<Element, HTMLCanvasElement>} the one that each container came with */
const canvases = new WeakMap();
/** Selectors for a container and, inside it, for the holder of its pattern. */
let [container, holder] = ['div[class="rle"]', "code"];

/** @param {Element | null} box */
function textIn(box) {
  const found = box?.querySelector(holder);
  return found instanceof HTMLTextAreaElement ? found.value : found ? linesOf(found) : "";
}

/** @param {string} text */
async function showInPopup(text) {
  (await import("./markup/popup.js")).showInPopup(text);
}

/**
 * Puts an applet in the place of the container's canvas, or of the applet before.
 * @param {Element | null} box
 */
function embed(box) {
  const [old, text] = [box?.querySelector("canvas, life-applet"), textIn(box)];
  if (!box || !old || !text.trim()) return;
  if (old instanceof HTMLCanvasElement) canvases.set(box, old);
  const [canvas, settings] = [canvases.get(box), settingsOf(text)];
  const applet = document.createElement("life-applet");
  applet.style.width = `${settings.width ?? Math.max(canvas?.width ?? 0, LEAST.width)}px`;
  applet.style.height = `${settings.height ?? Math.max(canvas?.height ?? 0, LEAST.height)}px`;
  applet.style.maxWidth = "100%";
  applet.toggleAttribute("autoplay", settings.autoplay);
  applet.textContent = text;
  if (settings.shrink > 1) makeThumbnail(applet, settings);
  old.replaceWith(applet);
  return applet;
}

/**
 * @param {HTMLElement} applet
 * @param {{ shrink: number, launches: boolean }} settings
 */
function makeThumbnail(applet, { shrink, launches }) {
  applet.style.zoom = String(1 / shrink);
  applet.setAttribute("controls", "none");
  /** @param {Event} event */
  const enlarge = (event) => {
    if (!applet.style.zoom || (event instanceof KeyboardEvent && event.key !== "Enter")) return;
    if (launches) {
      event.preventDefault();
      event.stopPropagation();
      showInPopup(applet.textContent);
    } else {
      applet.style.zoom = "";
      applet.removeAttribute("controls");
    }
  };
  for (const type of ["click", "keydown"]) applet.addEventListener(type, enlarge, true);
}

function convertPage() {
  const meta = document.querySelector('meta[name="LifeViewer" i]')?.getAttribute("content");
  const [className, tag] = meta?.match(/\S+/g)?.map(CSS.escape) ?? [];
  if (tag) [container, holder] = [`div[class="${className}"]`, tag];
  for (const box of document.querySelectorAll(container)) embed(box);
  for (const box of document.querySelectorAll(`div.codebox:not(${container} > *)`)) {
    if (!PATTERN.test(textIn(box))) continue;
    /** @param {Event} event */
    const onclick = (event) => {
      event.preventDefault();
      showInPopup(textIn(box));
    };
    const [link, first] = [
      h("a", { href: "#", onclick }, "Show in Viewer"),
      box.querySelector("a"),
    ];
    if (first) first.after(" / ", link);
    else box.prepend(link);
  }
}

// LifeViewer's two globals, which take any element inside a container.
Object.assign(window, {
  updateViewer: (/** @type {Element} */ inner) => {
    showInPopup(textIn(inner.closest(`${container}, div.codebox`)));
    return false;
  },
  updateMe: (/** @type {Element} */ inner) => {
    Reflect.get(embed(inner.closest(container)) ?? {}, "ready");
    return false;
  },
});

if (document.readyState === "loading") addEventListener("DOMContentLoaded", convertPage);
else convertPage();
