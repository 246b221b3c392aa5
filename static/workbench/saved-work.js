// Opening saved work again.

import { storedWork } from "./storage.js";

/** @import { Player } from "../applet/player.js" */

/**
 * @param {Player} player
 * @param {string} key
 */
export function openWork(player, key) {
  // The board may be this very work, with an edit that is not stored yet.
  /** @type {Promise<import("../applet/opening.js").Opening>} */
  const opening = player.keeper.flush().then(() => {
    const data = new TextEncoder().encode(storedWork(key));
    return { call: ["file.restore", { key }, data] };
  });
  return player.opener.open(opening);
}
