// Opening saved work again, and what this tab knows of the entries that it has open.

import { newKey } from "../applet/opening.js";
import { readWork } from "./storage.js";

/** @import { Opening } from "../applet/opening.js" */
/** @import { Player } from "../applet/player.js" */
/** @import { Slot } from "../applet/types.js" */

const NOT_HERE =
  "This browser has no saved work at this address. To send a pattern elsewhere, use Share.";

/** @type {Map<string, Slot>} by a work's id, its entry as this tab last read or wrote it */
export const slots = new Map();

/**
 * @param {Player} player
 * @param {string} key of its entry
 */
export function openWork(player, key) {
  // The board may be this very work, with an edit that is not stored yet.
  /** @type {Promise<Opening>} */
  const opening = player.backup.flush().then(() => {
    const work = readWork(key);
    if (!work) throw new Error(NOT_HERE);
    const { label, text } = work;
    const id = newKey();
    slots.set(id, { key, label });
    const title = label.title && String(label.title);
    return { call: ["open.saved", { key: id, title }, new TextEncoder().encode(text)] };
  });
  return player.opener.open(opening);
}

/**
 * The entry of the work on the board, if it has one.
 * @param {Player} player
 */
export function slotOnBoard(player) {
  return slots.get(player.backup.latest?.work?.id ?? "");
}
