// Saved work in the browser's storage, one entry a piece. docs/stored-formats.md has the format.

/** @import { Saved } from "../applet/types.js" */

const PREFIX = "pylife.work.";
const USUAL_QUOTA = 5 << 20;

/** @typedef {{ key: string, name: string | null, population: string, savedAt: number }} Listed */

/** @param {string} key */
export function storageName(key) {
  return PREFIX + key;
}

/**
 * Throws a message for the user if it cannot, and then what was stored before is still there.
 * @param {string} key
 * @param {Saved} saved
 */
export function storeWork(key, { name, population, text }) {
  const label = JSON.stringify({ name, population, savedAt: Date.now() });
  try {
    localStorage.setItem(storageName(key), `${label}\n${text}`);
  } catch (error) {
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    const hasRoomToGain = text.length < USUAL_QUOTA && listWork().some((work) => work.key !== key);
    const full = hasRoomToGain ? "is full; delete older work under Open" : "is too small for it";
    const cause = isFull ? full : "is switched off";
    throw new Error(
      `Your work is not being saved: the browser's storage ${cause}. You can still download it under Share.`,
    );
  }
}

/** @param {string} key */
export function storedWork(key) {
  const entry = entries().get(key);
  if (entry === undefined) {
    throw new Error(
      "This browser has no saved work at this address. To send a pattern elsewhere, use Share.",
    );
  }
  return entry.slice(entry.indexOf("\n") + 1);
}

/** @returns {Listed[]} the newest first */
export function listWork() {
  return [...entries()]
    .map(([key, entry]) => listed(key, entry))
    .sort((a, b) => b.savedAt - a.savedAt);
}

/** @param {string} key */
export function deleteWork(key) {
  localStorage.removeItem(storageName(key));
}

/**
 * A small preference, which does no harm if it is lost.
 * @param {string} name
 * @param {string} [value] to set it to
 */
export function preference(name, value) {
  try {
    if (value !== undefined) localStorage.setItem(`pylife.${name}`, value);
    return localStorage.getItem(`pylife.${name}`);
  } catch {
    return null;
  }
}

/** @returns {Map<string, string>} */
function entries() {
  try {
    const ours = Object.entries(localStorage).filter(([name]) => name.startsWith(PREFIX));
    return new Map(ours.map(([name, entry]) => [name.slice(PREFIX.length), entry]));
  } catch {
    return new Map();
  }
}

/**
 * @param {string} key
 * @param {string} entry
 * @returns {Listed}
 */
function listed(key, entry) {
  try {
    const { name, population, savedAt } = JSON.parse(entry.split("\n", 1)[0]);
    return {
      key,
      name: name && String(name),
      population: String(population),
      savedAt: Number(savedAt) || 0,
    };
  } catch {
    return { key, name: "Damaged work", population: "?", savedAt: 0 };
  }
}
