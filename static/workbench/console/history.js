// Earlier commands, kept in the browser's storage. docs/stored-formats.md has the format.

import { preference } from "../storage.js";

const NAME = "console-history";
const VERSION = 1;
const MAX_COMMANDS = 200;
/** The storage is small, and saved work needs it more. */
const MAX_CHARACTERS = 50_000;

export class History {
  #commands = stored() ?? [];
  #place = this.#commands.length;
  #draft = "";

  /** @param {string} command */
  add(command) {
    this.#commands = withLast(this.#commands, command);
    this.rewind();
    const others = stored(); // read afresh, since another tab may have added some
    if (!others || command.length > MAX_CHARACTERS) return;
    const commands = withLast(others, command);
    while (commands.join("").length > MAX_CHARACTERS) commands.shift();
    preference(NAME, JSON.stringify({ version: VERSION, commands }));
  }

  rewind() {
    this.#place = this.#commands.length;
  }

  /**
   * The command before or after the one shown, if there is one. After the last comes the draft.
   * @param {1 | -1} direction
   * @param {string} shown
   */
  step(direction, shown) {
    const place = this.#place + direction;
    if (place < 0 || place > this.#commands.length) return undefined;
    if (this.#place === this.#commands.length) this.#draft = shown;
    this.#place = place;
    return this.#commands[place] ?? this.#draft;
  }
}

/**
 * @param {string[]} commands
 * @param {string} command
 */
function withLast(commands, command) {
  return [...commands.filter((each) => each !== command), command].slice(-MAX_COMMANDS);
}

/** @returns {string[] | undefined} nothing if a newer pylife wrote them, so as to leave them be */
function stored() {
  try {
    const { version, commands } = JSON.parse(preference(NAME) ?? "");
    return version > VERSION ? undefined : commands.map(String);
  } catch {
    return [];
  }
}
