// Rule files that the user brings: with a pattern, before it or after it.

import { h } from "../applet/dom.js";
import { bytesOf } from "./brought.js";
import { ignore } from "./parts.js";

/** @import { Player } from "../applet/player.js" */
/** @import { Brought } from "./brought.js" */

/** @typedef {{ items: Brought[], asStamp: boolean }} Lot what was brought at one time */

/** @type {WeakMap<Player, Lot & { key: string | undefined }>} */
const waiting = new WeakMap();

/**
 * Hands the rule files to Python, which keeps them.
 * @param {Player} player
 * @param {Brought[]} items
 */
export async function setRulesAside(player, items) {
  const [patterns, rules] = [/** @type {Brought[]} */ ([]), /** @type {string[]} */ ([])];
  for (const item of items) {
    // What cannot be read gets its message in the gallery.
    const names = await bytesOf(item)
      .then((data) => player.ask("open.keep_rules", {}, data))
      .catch(() => []);
    if (names.length) rules.push(...names);
    else patterns.push(item);
  }
  return { patterns, rules };
}

/**
 * The lot is tried again when a rule file comes, unless another pattern has been opened by then.
 * @param {Player} player
 * @param {Lot} lot
 */
export function waitForRule(player, lot) {
  waiting.set(player, { ...lot, key: player.status?.key });
}

/**
 * @param {Player} player
 * @param {string} message why a pattern cannot be opened
 * @param {(files: File[]) => void} bring
 */
export function askForRule(player, message, bring) {
  const picker = h("input", { type: "file", multiple: true, hidden: true });
  picker.onchange = () => picker.files?.length && bring([...picker.files]);
  const choose = h("button", { type: "button", onclick: () => picker.click() }, "Choose the file…");
  player.controller.notices.show(`${message} Drop or paste it here, and the pattern opens.`, {
    error: true,
    extra: h("span", {}, choose, picker),
  });
}

/**
 * What was waiting for a rule. If nothing was, the user is offered the rule for the board.
 * @param {Player} player
 * @param {string[]} rules their names
 * @returns {Lot | undefined}
 */
export function onRules(player, rules) {
  const { notices } = player.controller;
  const lot = waiting.get(player);
  waiting.delete(player);
  notices.clear();
  if (lot && lot.key === player.status?.key) return lot;
  const [name, ...others] = rules;
  const use = () =>
    player.send("open.use_rule", { name }).then((loss) => loss && notices.show(loss), ignore);
  if (others.length) notices.show(`Patterns in these ${rules.length} rules can now be opened.`);
  else {
    const actions = [{ label: "Use it on this board", action: use }];
    notices.show(`Patterns in the rule ${name} can now be opened.`, { actions });
  }
}
