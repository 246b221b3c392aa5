// The list of saved work, in which each piece can be opened, renamed and deleted.

import { button, form, h, iconButton } from "../applet/dom.js";
import { CLOSE_ICON } from "../applet/notices.js";
import { counted } from "../applet/numbers.js";
import { exportWork, pickArchive } from "./archive.js";
import { card, cardStyles, picture } from "./cards.js";
import { ICONS } from "./icons.js";
import { group, hint, ignore, row } from "./parts.js";
import { openWork, slotOnBoard } from "./saved-work.js";
import { deleteWork, listWork, readWork, writeWork } from "./storage.js";

/** @import { Player } from "../applet/player.js" */
/** @import { Listed } from "./storage.js" */

const LONGEST_TITLE = 200;

export class SavedList {
  #player;
  #list = h("ul", { class: "cards saved", onpointerleave: () => this.#showUnlessInUse() });
  #export = button("Export all", () => exportWork(this.#player).catch(ignore));
  #shown = "";

  /**
   * @param {Player} player
   * @param {AbortSignal} signal
   */
  constructor(player, signal) {
    this.#player = player;
    player.addStyles(cardStyles);
    this.element = group(
      "Saved in this browser",
      this.#list,
      row(
        this.#export,
        button("Import…", () => pickArchive(player)),
      ),
      hint(
        "A browser may clear this; Safari does after seven days without a visit. Export what you want to keep.",
      ),
    );
    player.addEventListener("saved", () => this.#showUnlessInUse(), { signal });
    addEventListener("storage", () => this.#showUnlessInUse(), { signal });
  }

  /** @param {string} [focused] the key of the piece that gets the focus */
  show(focused) {
    const works = listWork();
    this.#shown = summary(works);
    this.#export.disabled = !works.length;
    const items = works.map((work) => this.#item(work));
    this.#list.replaceChildren(...items);
    items[works.findIndex(({ key }) => key === focused)]?.querySelector("button")?.focus();
  }

  /** Rows must not change places under the pointer or the focus just because one was opened. */
  #showUnlessInUse() {
    if (!this.#list.isConnected || this.#list.querySelector("form")) return;
    const focused = this.#list.querySelector("li:focus-within");
    const isInUse = focused || this.#list.matches(":hover");
    if (!isInUse || summary(listWork()) !== this.#shown)
      this.show(focused?.getAttribute("data-key") ?? undefined);
  }

  /** @param {Listed} work */
  #item(work) {
    const { key, name, population, savedAt, thumbnail } = work;
    const when = new Date(savedAt).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
    const open = card(name, `${counted(population, "cell")}, ${briefTime(savedAt)}`, thumbnail);
    open.onclick = () => openWork(this.#player, key).catch(ignore);
    if (!thumbnail) this.#drawMissingThumbnail(key, open);
    const remove = () => confirm(`Delete "${name}", saved ${when}, for good?`) && this.#delete(key);
    /** @type {HTMLElement} */
    const item = h(
      "li",
      { "data-key": key },
      open,
      iconButton(`Rename ${name}`, ICONS.Edit, () => this.#askForName(work, item)),
      iconButton(`Delete ${name}`, CLOSE_ICON, remove),
    );
    return item;
  }

  /**
   * @param {string} key
   * @param {HTMLElement} itsCard
   */
  #drawMissingThumbnail(key, itsCard) {
    const data = new TextEncoder().encode(readWork(key)?.text);
    this.#player
      .ask("store.thumbnail", {}, data)
      .then((thumbnail) => itsCard.firstChild?.replaceWith(picture(thumbnail)), ignore);
  }

  /**
   * @param {Listed} work
   * @param {HTMLElement} item
   */
  #askForName({ key, name }, item) {
    const field = h("input", { "aria-label": "Name", value: name, maxlength: LONGEST_TITLE });
    field.onkeydown = (event) => {
      if (event.key !== "Escape") return;
      event.stopPropagation();
      this.show(key);
    };
    const finish = () => {
      const title = field.value.trim();
      if (title && title !== name) this.#rename(key, title);
      this.show(key);
    };
    item.replaceChildren(form(finish, "row", field, h("button", {}, "Rename")));
    field.focus();
    field.select();
  }

  /**
   * @param {string} key
   * @param {string} title
   */
  #rename(key, title) {
    const player = this.#player;
    const work = readWork(key);
    if (!work) return;
    try {
      writeWork(key, { ...work.label, title }, work.text);
    } catch (error) {
      const { message } = /** @type {Error} */ (error);
      player.controller.report(new Error(`The name was not saved: ${message}.`));
      return;
    }
    if (slotOnBoard(player)?.key === key) player.send("store.rename", { name: title });
  }

  /** @param {string} key */
  async #delete(key) {
    // An edit that is stored after the deletion would bring the work back.
    await this.#player.backup.flush();
    deleteWork(key);
    this.show();
    this.#player.canvas.focus({ preventScroll: true });
    this.#player.dispatchEvent(new Event("deleted"));
  }
}

/**
 * What the list says, but for its order and its times.
 * @param {Listed[]} works
 */
function summary(works) {
  return JSON.stringify(works.map(({ key, name, population }) => [key, name, population]).sort());
}

/**
 * The time of day if it is today, and else the date.
 * @param {number} time
 */
function briefTime(time) {
  const date = new Date(time);
  const isToday = date.toDateString() === new Date().toDateString();
  return date.toLocaleString([], isToday ? { timeStyle: "short" } : { dateStyle: "medium" });
}
