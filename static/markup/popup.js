// The page's one popup, in which "Show in Viewer" opens a pattern.

import { css, h, iconButton } from "../applet/dom.js";
import { CLOSE_ICON } from "../applet/notices.js";
import { settingsOf } from "./settings.js";

const styles = css`
dialog {
  width: min(680px, 100vw - 16px); max-width: none; max-height: none; padding: 0; border: 0;
  background: none; overflow: visible; color-scheme: light dark;
}
dialog::backdrop { background: #0008; }
button {
  display: block; width: 44px; height: 44px; margin: 0 0 6px auto; padding: 10px; cursor: pointer;
  border: 0; border-radius: 50%; background: Canvas; color: CanvasText;
}
svg { display: block; fill: none; stroke: currentColor; stroke-width: 2; stroke-linecap: round; }
::slotted(life-applet) { width: 100%; height: min(560px, 100dvh - 66px); }
`;

const close = iconButton("Close", CLOSE_ICON, () => dialog.close());
const dialog = h("dialog", { "aria-label": "Pattern viewer" }, close, h("slot"));
// The applet is the page's child, so that the page's CSS for it applies; the rest is out of reach.
const host = h("div");
const root = host.attachShadow({ mode: "open" });
root.adoptedStyleSheets = [styles];
root.append(dialog);
dialog.onclose = () => dialog.open || host.replaceChildren();
dialog.onpointerdown = (event) => event.target === dialog && dialog.close();

/** @param {string} text */
export function showInPopup(text) {
  const applet = document.createElement("life-applet");
  applet.toggleAttribute("autoplay", settingsOf(text).autoplay);
  applet.textContent = text;
  host.replaceChildren(applet);
  document.body.append(host);
  dialog.close();
  dialog.showModal();
  Reflect.get(applet, "ready"); // which starts Python
}
