// The home page: its address opens a pattern, and follows the applet when that opens another.

import { controllerOf } from "../applet/controller.js";
import { newKey } from "../applet/opening.js";
import { catalog } from "../applet/sources.js";
import { openWork } from "../workbench/saved-work.js";
import { listWork } from "../workbench/storage.js";
import { Autosave } from "./autosave.js";
import { byId } from "./by-id.js";
import { showEntry } from "./now-showing.js";

/** @import { Player } from "../applet/player.js" */
/** @import { Status } from "../applet/types.js" */

const applet = byId("applet");
const controller = controllerOf(applet);
const FIRST_PATTERN = applet.getAttribute("pattern") ?? "";
const FIRST_FRAMES_MS = 1000;
const OFFER_WORK_FOR_MS = 7 * 24 * 60 * 60 * 1000;

/** Whether the applet is opening what the address says, so that it is not the one to follow. */
let navigations = 0;
/** @type {string | null | undefined} the board's own address when the page's last agreed with it */
let agreed;
/** @type {Map<string, string>} by an opening's key, the share link that it came from */
const links = new Map();
/** The fragment as it was last followed or set. "hashchange" comes a moment after a change. */
let knownHash = location.hash;

addEventListener("hashchange", followAddress);
document.addEventListener("click", ({ target, ctrlKey, metaKey, shiftKey }) => {
  const link = target instanceof Element ? target.closest("a") : null;
  // The pattern in the address starts again, though the address does not change.
  if (link?.hash && link.href === location.href && !(ctrlKey || metaKey || shiftKey))
    followAddress();
});
catalog().catch(() => {});
if (!location.hash || !followAddress()) controller.ready().then(offerLastWork, () => {});
controller.withPlayer(attach);

/** @returns {boolean} whether the address names a pattern */
function followAddress() {
  knownHash = location.hash;
  const fragment = location.hash.slice(1);
  const fields = new URLSearchParams(fragment);
  const [slug, work, rule] = ["pattern", "work", "new"].map((name) => fields.get(name));
  if (slug !== null || !fragment) applet.setAttribute("pattern", slug || FIRST_PATTERN);
  else if (work !== null) controller.setOpener((player) => openWork(player, work));
  else if (rule !== null) {
    controller.setOpener(({ opener }) =>
      opener.open({ call: ["open.blank", { key: newKey(), rule }] }),
    );
  } else if (fields.has("v") || fields.has("cells")) {
    const key = newKey();
    links.set(key, `#${fragment}`);
    const data = new TextEncoder().encode(fragment);
    controller.setOpener(({ opener }) => opener.open({ call: ["open.link", { key }, data] }));
  } else return false;
  finishNavigation(slug !== null);
  return true;
}

/** @param {boolean} takesFocus so that the keys work after a click in the catalog */
async function finishNavigation(takesFocus) {
  navigations++;
  const wasClicked = document.activeElement?.matches("a:not(:focus-visible)");
  await controller.ready().catch(fallBack);
  if (--navigations > 0 || !controller.status) return;
  agreed = addressOf(controller.status);
  showEntry(controller.status.slug);
  if (takesFocus && wasClicked)
    controller.withPlayer(({ canvas }) => canvas.focus({ preventScroll: true }));
}

/**
 * A bad address on arrival still leaves something to look at, and the reason.
 * @param {Error} error
 */
async function fallBack(error) {
  const isFirst = !location.hash || location.hash === `#pattern=${FIRST_PATTERN}`;
  if (controller.status || isFirst || error.message.startsWith("Python")) return;
  applet.setAttribute("pattern", FIRST_PATTERN);
  await controller.ready().then(
    () => controller.notices.show(error.message, { error: true }),
    () => {},
  );
}

/**
 * The fragment that opens a board which is not work; work gets its own when it is stored.
 * @param {Status} status
 */
function addressOf({ key, slug, isWork, population, furthest, start, rule }) {
  if (isWork) return null;
  if (slug) return `#pattern=${slug}`;
  const isBlank = population === "0" && (furthest === start || !links.has(key));
  return isBlank ? `#new=${rule}` : (links.get(key) ?? null);
}

/** @param {Player} player */
function attach(player) {
  setTimeout(() => document.body.classList.remove("starting"), FIRST_FRAMES_MS);
  new Autosave(player, (key) => setAddress(key ? `#work=${key}` : ""));
  if (agreed === undefined && player.status) agreed = addressOf(player.status);
  let revision = 0;
  player.addEventListener("frame", () => {
    const { status } = player;
    if (!status || navigations || status.revision === revision) return;
    revision = status.revision;
    if (addressOf(status) === agreed) return;
    agreed = addressOf(status);
    showEntry(status.slug);
    if (agreed) setAddress(agreed);
  });
  // While nothing else has the focus, the keys are the applet's.
  document.addEventListener("keydown", (event) => {
    const isOnTop = applet.getBoundingClientRect().top > -applet.clientHeight / 4;
    if (event.target === document.body && isOnTop) player.keys.handle(event);
  });
}

/** @param {string} hash empty if the work in the address was deleted, which is no place to go back to */
function setAddress(hash) {
  if (navigations || location.hash !== knownHash || hash === knownHash) return;
  if (hash) history.pushState(null, "", hash);
  else history.replaceState(null, "", location.pathname + location.search);
  knownHash = location.hash;
}

function offerLastWork() {
  const [last] = listWork();
  if (!last || Date.now() - last.savedAt > OFFER_WORK_FOR_MS) return;
  const actions = [{ label: "Continue", action: () => location.assign(`#work=${last.key}`) }];
  controller.notices.show(`Your last work is saved: ${last.name}`, { actions });
}
