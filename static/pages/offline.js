// Has the site stored for use offline, once that can no longer slow this page down.

import { siteRoot } from "../build.js";

const QUIET_MS = 1500;

/**
 * @param {EventTarget} target
 * @param {string} type
 */
function next(target, type) {
  return new Promise((resolve) => target.addEventListener(type, resolve, { once: true }));
}

async function storeSite() {
  if (document.querySelector('life-applet[autoplay], life-applet[controls="workbench"]')) {
    await next(document, "ready");
  } else if (document.readyState !== "complete") {
    await next(window, "load");
  }
  await new Promise((resolve) => setTimeout(resolve, QUIET_MS));
  await navigator.serviceWorker.register(new URL("sw.js", siteRoot));
}

// The reader of somebody else's page, with ours in a frame, has not asked for the whole catalog.
if ("serviceWorker" in navigator && window.top === window) {
  storeSite().catch((error) => console.warn("The site will not work offline.", error));
}
