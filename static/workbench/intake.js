// What the user brings by paste, drop or picker, and what becomes of it.

import { grouped } from "../applet/numbers.js";
import { catalogPattern, newKey, withFileName } from "../applet/opening.js";
import { stopped } from "../applet/runtime.js";
import { bytesOf, nameOf } from "./brought.js";
import { ignore } from "./parts.js";

/** @import { Opening } from "../applet/opening.js" */
/** @import { ReadingOptions } from "../applet/types.js" */
/** @import { Brought } from "./brought.js" */
/** @import { Workbench } from "./workbench.js" */

const MOST_FILES = 200;

const ruleFiles = () => import("./rule-files.js");

/**
 * One pattern replaces the board or becomes a stamp. Several wait in a gallery, and what may be no
 * pattern waits for a yes. The user is told of any failure.
 * @param {Workbench} workbench
 * @param {Brought[]} items
 * @param {{ asStamp?: boolean }} options
 */
export async function bring(workbench, items, { asStamp = false } = {}) {
  const { controller, opener, status } = workbench.player;
  if (!status) await Reflect.get(controller.element, "ready").catch(ignore);
  // It takes its turn among the openings now, so that a later one wins.
  const opening = sortOut(workbench, items, asStamp).then((it) => it ?? Promise.reject(stopped()));
  await opener.open(opening).catch(ignore);
}

/**
 * @param {Workbench} workbench
 * @param {Brought[]} items
 * @param {boolean} asStamp
 * @returns {Promise<Opening | void>} what replaces the board at once, if anything does
 */
async function sortOut(workbench, items, asStamp) {
  const { player } = workbench;
  if (items.length > MOST_FILES)
    throw new Error(`The limit is ${MOST_FILES} files at once, not ${grouped(items.length)}.`);
  if (items.length > 1) {
    const { patterns, rules } = await (await ruleFiles()).setRulesAside(player, items);
    if (!patterns.length) return afterRules(workbench, rules);
    if (patterns.length > 1) return offerChoice(workbench, patterns, asStamp);
    return sortOut(workbench, patterns, asStamp);
  }
  const [item] = items;
  const data = await bytesOf(item);
  const contents = await player.ask("open.examine", {}, data).catch((error) => {
    throw withFileName(error, nameOf(item));
  });
  if (contents.rules) return afterRules(workbench, contents.rules);
  if (contents.missingRule) {
    const { askForRule, waitForRule } = await ruleFiles();
    const message = [nameOf(item), contents.missingRule].filter(Boolean).join(": ");
    waitForRule(player, { items, asStamp });
    return askForRule(player, message, (files) => bring(workbench, files));
  }
  if (contents.link) return linkOpening(contents.link);
  if (contents.several) return offerChoice(workbench, items, asStamp);
  if (contents.archive) {
    await workbench.open("Open");
    return (await import("./archive.js")).importWork(player, data);
  }
  if (asStamp && contents.guess) return stamp(workbench, data, {});
  if (asStamp) {
    await workbench.tools.stamp(data);
    if (contents.doubt) player.controller.notices.show(contents.doubt);
    return;
  }
  const opening = openingOf(item, data, {});
  if (!contents.doubt) return opening;
  const actions = [
    { label: "Open it anyway", action: () => player.opener.open(opening).catch(ignore) },
    { label: "Keep the board", action: ignore },
  ];
  player.controller.notices.show(contents.doubt, { actions });
}

/**
 * @param {Workbench} workbench
 * @param {string[]} rules the names of those that have just come
 * @returns {Promise<Opening | void>}
 */
async function afterRules(workbench, rules) {
  const lot = (await ruleFiles()).onRules(workbench.player, rules);
  if (lot) return sortOut(workbench, lot.items, lot.asStamp);
}

/**
 * @param {Workbench} workbench
 * @param {Brought[]} items
 * @param {boolean} asStamp
 */
async function offerChoice(workbench, items, asStamp) {
  const { player } = workbench;
  const { showGallery } = await import("./gallery.js");
  const hasRefusals = await showGallery(workbench, items, async (item, options) => {
    const data = await bytesOf(item);
    await (asStamp
      ? stamp(workbench, data, options)
      : player.opener.open(openingOf(item, data, options)));
  });
  if (hasRefusals) (await ruleFiles()).waitForRule(player, { items, asStamp });
}

/**
 * @param {Brought} item
 * @param {Uint8Array} data
 * @param {ReadingOptions} options
 * @returns {Opening}
 */
function openingOf(item, data, options) {
  const name = nameOf(item);
  return { call: ["open.file", { key: newKey(), file_name: name, options }, data], name };
}

/**
 * A share link becomes work, since the page's own address does not hold it.
 * @param {string} fragment
 * @returns {Promise<Opening>}
 */
async function linkOpening(fragment) {
  const slug = new URLSearchParams(fragment).get("pattern");
  if (slug) return catalogPattern(slug, { key: newKey() });
  return { call: ["open.link", { key: newKey(), is_work: true }, await bytesOf(fragment)] };
}

/**
 * A stamp of a file that can be read in more than one way.
 * @param {Workbench} workbench
 * @param {Uint8Array} data
 * @param {ReadingOptions} chosen
 */
async function stamp({ player, tools }, data, chosen) {
  /** @param {ReadingOptions} options */
  const read = async (options) => {
    const { macrocell, guess } = await player.send("open.convert", { options }, data);
    await tools.stamp(new TextEncoder().encode(macrocell));
    return guess;
  };
  const guess = await read(chosen);
  if (!guess) return;
  const { offerPictureOptions } = await import("../applet/picture-options.js");
  offerPictureOptions(player, data, guess, read);
}
