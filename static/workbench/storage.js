// Saved work in the browser's storage, one entry a piece. docs/stored-formats.md has the format.

/** @import { Label, Thumbnail } from "../applet/types.js" */

const PREFIX = "pylife.work.";
const USUAL_QUOTA = 5 << 20;

/**
 * @typedef {object} Listed
 * @property {string} key
 * @property {string} name
 * @property {string} population
 * @property {number} savedAt
 * @property {Thumbnail} [thumbnail]
 */

/** @param {string} key */
export function storageName(key) {
  return PREFIX + key;
}

/** @returns {Record<string, string>} by key */
export function allEntries() {
  try {
    const ours = Object.entries(localStorage).filter(([name]) => name.startsWith(PREFIX));
    return Object.fromEntries(ours.map(([name, entry]) => [name.slice(PREFIX.length), entry]));
  } catch {
    return {};
  }
}

/** @param {string} key */
export function readWork(key) {
  const entry = item(storageName(key));
  return entry === null ? null : parsed(entry);
}

/**
 * @param {string} key
 * @param {Label} label
 * @param {string} text
 */
export function writeWork(key, label, text) {
  writeEntry(key, `${JSON.stringify(label)}\n${text}`);
}

/**
 * Throws the cause if it cannot, and then what was stored before is still there.
 * @param {string} key
 * @param {string} entry
 */
export function writeEntry(key, entry) {
  try {
    localStorage.setItem(storageName(key), entry);
  } catch (error) {
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    const hasOthers = Object.keys(allEntries()).some((other) => other !== key);
    const hasRoomToGain = entry.length < USUAL_QUOTA && hasOthers;
    const full = hasRoomToGain ? "is full; delete older work under Open" : "is too small for it";
    throw new Error(`the browser's storage ${isFull ? full : "is switched off"}`);
  }
}

/** @param {string} key */
export function deleteWork(key) {
  localStorage.removeItem(storageName(key));
}

/** @returns {Listed[]} the newest first */
export function listWork() {
  return Object.entries(allEntries())
    .map(([key, entry]) => {
      const { title, name, population, savedAt, thumbnail } = parsed(entry).label;
      return {
        key,
        name: String(title ?? name ?? (population ? "Untitled" : "Damaged work")),
        population: String(population ?? "?"),
        savedAt: Number(savedAt) || 0,
        thumbnail,
      };
    })
    .sort((a, b) => b.savedAt - a.savedAt);
}

/**
 * A small preference, which does no harm if it is lost.
 * @param {string} name
 * @param {string} [value] to set it to
 */
export function preference(name, value) {
  try {
    if (value !== undefined) localStorage.setItem(`pylife.${name}`, value);
  } catch {}
  return item(`pylife.${name}`);
}

/**
 * The same for one tab: it outlasts a reload, and no other tab writes over it.
 * @param {string} name
 * @param {string} [value] to set it to
 */
export function keptInTab(name, value) {
  try {
    if (value !== undefined) sessionStorage.setItem(`pylife.${name}`, value);
    return sessionStorage.getItem(`pylife.${name}`);
  } catch {
    return null;
  }
}

/** @param {string} name */
function item(name) {
  try {
    return localStorage.getItem(name);
  } catch {
    return null;
  }
}

/**
 * @param {string} entry
 * @returns {{ label: Label, text: string }} a damaged label is empty
 */
function parsed(entry) {
  const end = entry.indexOf("\n");
  const text = entry.slice(end + 1);
  try {
    return { label: { ...JSON.parse(entry.slice(0, end)) }, text };
  } catch {
    return { label: {}, text };
  }
}
