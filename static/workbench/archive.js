// All saved work to and from one file, whose format is in pylife/applet/storage/archive.py.

import { h } from "../applet/dom.js";
import { counted, grouped } from "../applet/numbers.js";
import { withFileName } from "../applet/opening.js";
import { fileBytes } from "../applet/sources.js";
import { download } from "./parts.js";
import { allEntries, writeEntry } from "./storage.js";

/** @import { Player } from "../applet/player.js" */

/** @param {Player} player */
export async function exportWork(player) {
  await player.backup.flush();
  const entries = new TextEncoder().encode(JSON.stringify(allEntries()));
  const today = new Date().toISOString().slice(0, 10);
  download(await player.send("store.export", {}, entries), `pylife work ${today}`, ".json");
}

/** @param {Player} player */
export function pickArchive(player) {
  const picker = h("input", { type: "file", accept: ".json,application/json" });
  picker.onchange = async () => {
    const [file] = picker.files ?? [];
    if (!file) return;
    try {
      await importWork(player, await fileBytes(file));
    } catch (error) {
      player.controller.report(withFileName(error, file.name));
    }
  };
  picker.click();
}

/**
 * Adds what this browser lacks, and changes nothing that it has.
 * @param {Player} player
 * @param {Uint8Array} data
 */
export async function importWork(player, data) {
  const found = await player.ask("store.additions", { stored: allEntries() }, data);
  const failures = [];
  for (const [key, entry] of Object.entries(found.entries)) {
    try {
      writeEntry(key, entry);
    } catch (error) {
      failures.push(/** @type {Error} */ (error).message);
    }
  }
  player.dispatchEvent(new Event("saved"));
  const added = Object.keys(found.entries).length - failures.length;
  const report = [
    `Imported ${counted(String(added), "piece")} of work.`,
    found.present && `Already here: ${grouped(found.present)}.`,
    found.unreadable && `Damaged, or from a newer pylife: ${grouped(found.unreadable)}.`,
    failures.length && `Left out: ${grouped(failures.length)}, as ${failures[0]}.`,
  ]
    .filter(Boolean)
    .join(" ");
  if (found.unreadable || failures.length) player.controller.report(new Error(report));
  else player.controller.notices.show(report);
}
