// The Python console.

import { hint, panel } from "../parts.js";

/** @import { Panel, Workbench } from "../workbench.js" */

/**
 * @param {Workbench} _workbench
 * @returns {Panel}
 */
export function consolePanel(_workbench) {
  return { element: panel(hint("The console is not here yet.")) };
}
