// Has the site stored for use offline, once that can no longer slow this page down.

import { siteRoot } from "../build.js";

const QUIET_MS = 1500;
const DOWNLOAD_MS = 60000;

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

/**
 * Chromium does not let a service worker answer a link with `download`, so offline it would fail.
 * A fetch is answered.
 * @param {MouseEvent} event
 */
async function downloadByFetch(event) {
  const link = event.target instanceof Element && event.target.closest("a[download]");
  if (!(link instanceof HTMLAnchorElement) || !link.href.startsWith(siteRoot.href)) return;
  if (!navigator.serviceWorker.controller) return;
  event.preventDefault();
  const response = await fetch(link.href).catch(() => undefined);
  const copy = document.createElement("a");
  copy.download = link.download || (link.pathname.split("/").at(-1) ?? "");
  // Where the fetch fails, the plain link lets the browser say why.
  copy.href = response?.ok ? URL.createObjectURL(await asDownload(response)) : link.href;
  copy.click();
  setTimeout(() => URL.revokeObjectURL(copy.href), DOWNLOAD_MS);
}

/** @param {Response} response whose type might make a browser add ".txt" to the file's name */
async function asDownload(response) {
  return new Blob([await response.blob()], { type: "application/octet-stream" });
}

if ("serviceWorker" in navigator) document.addEventListener("click", downloadByFetch);

// The reader of somebody else's page, with ours in a frame, has not asked for the whole catalog.
if ("serviceWorker" in navigator && window.top === window) {
  storeSite().catch((error) => console.warn("The site will not work offline.", error));
}
