// Search: counts what random soups settle into, a batch at a time, while the board stays usable.

import { button, form, h, setText, update } from "../applet/dom.js";
import { newKey } from "../applet/opening.js";
import { wasStopped } from "../applet/runtime.js";
import { bytesOf } from "./brought.js";
import { cardStyles } from "./cards.js";
import { HaulGallery, searchStyles } from "./haul-gallery.js";
import { download, field, hint, ignore, panel, row } from "./parts.js";
import { keptInTab } from "./storage.js";

/** @import { Player } from "../applet/player.js" */
/** @import { HaulView } from "../applet/types.js" */
/** @import { Panel, Workbench } from "./workbench.js" */

const PROGRESS_MS = 400;
const STALLED_MS = 4000;
const WARM_UP_SOUPS = 1000;

/**
 * @param {Workbench} workbench
 * @returns {Promise<Panel>}
 */
export async function searchPanel({ player, signal }) {
  player.addStyles(cardStyles);
  player.addStyles(searchStyles);
  return new SearchPanel(player, signal, await player.ask("soups.symmetries"));
}

class SearchPanel {
  #player;
  #signal;
  /** @type {HaulView | undefined} */
  #haul;
  #isRunning = false;
  #isCounting = false;
  #isChoosing = true;
  /** @type {Promise<void> | undefined} */
  #batch;

  #symmetry = h("select");
  #root = h("input", { placeholder: "Random", spellcheck: "false", autocapitalize: "off" });
  #count = h("input", { value: "10,000", required: true, autocomplete: "off" });
  #about = hint();
  #settings = h(
    "div",
    { class: "stack" },
    row(field("Symmetry", this.#symmetry), field("Root of the seeds", this.#root)),
    hint("The same root gives the same soups again."),
  );
  #run = h("button", { class: "primary" });
  #picker = h("input", { type: "file", hidden: true, onchange: () => this.#openPicked() });
  #open = button("Open a saved haul…", () => this.#picker.click());
  #save = button("Save the haul", () => this.#download());
  #switch = button("", () => this.#choose(!this.#isChoosing));
  #message = h("p", { role: "status" });
  #gallery = new HaulGallery((seed) => this.#openSoup(seed));

  /**
   * @param {Player} player
   * @param {AbortSignal} signal
   * @param {Record<string, string[]>} symmetries by what they have in common
   */
  constructor(player, signal, symmetries) {
    this.#player = player;
    this.#signal = signal;
    for (const [title, names] of Object.entries(symmetries))
      this.#symmetry.append(
        h("optgroup", { label: title }, ...names.map((name) => new Option(name))),
      );
    this.element = panel(
      form(
        () => this.#submit(),
        "stack search",
        this.#about,
        row(field("Soups", this.#count), this.#run),
        this.#settings,
        row(this.#open, this.#save, this.#switch, this.#picker),
        this.#message,
      ),
      this.#gallery.element,
    );
    this.#show();
    const kept = keptInTab("haul");
    if (kept) this.#read(kept);
  }

  onFrame() {
    const rule = this.#player.status?.rule;
    const purpose = `Look for rare objects: run random patches of cells, called soups, in ${rule}, and count what they leave. Nothing is sent anywhere.`;
    const warning = this.#haul ? " This replaces the haul below." : "";
    const haul = `${this.#haul?.series}. The haul lasts until this tab is closed, unless you save it.`;
    setText(this.#about, this.#isChoosing ? purpose + warning : haul);
  }

  async #submit() {
    if (this.#isChoosing) {
      const [root, symmetry, count] = [this.#root.value, this.#symmetry.value, this.#count.value];
      if (!(await this.#replaceHaul(this.#player.ask("soups.start", { root, symmetry, count }))))
        return;
    }
    this.#setRunning(!this.#isRunning);
    if (!this.#isCounting) this.#countBatches();
  }

  async #countBatches() {
    this.#isCounting = true;
    while (this.#isRunning && this.#haul && !this.#signal.aborted) {
      this.#batch = this.#countBatch(this.#haul);
      await this.#batch;
    }
    this.#isCounting = false;
  }

  /** @param {HaulView} earlier */
  async #countBatch(earlier) {
    const player = this.#player;
    let latest = { soups: earlier.soups, at: Date.now() };
    let timer = setTimeout(() => showProgress(), PROGRESS_MS);
    const showProgress = async () => {
      const haul = await player.ask("soups.progress").catch(ignore);
      if (!timer || earlier !== this.#haul) return;
      if (haul) this.#gallery.show(haul);
      if (haul && haul.soups !== latest.soups) latest = { soups: haul.soups, at: Date.now() };
      if (this.#isRunning) setText(this.#message, whyItIsSlow(latest));
      timer = setTimeout(showProgress, PROGRESS_MS);
    };
    try {
      const data = await bytesOf(earlier.file);
      const haul = await player.ask("soups.count", { count: this.#count.value }, data);
      if (earlier !== this.#haul) return;
      if (haul) this.#keep(haul);
      else this.#setRunning(false, "Done. To go on, ask for more soups.");
    } catch (error) {
      if (earlier !== this.#haul) return;
      this.#gallery.show(earlier);
      this.#fail(error);
    } finally {
      clearTimeout(timer);
      timer = 0;
    }
  }

  #openPicked() {
    const [file] = this.#picker.files ?? [];
    if (file) this.#read(file);
    this.#picker.value = "";
  }

  /** @param {File | string} file */
  #read(file) {
    this.#replaceHaul(bytesOf(file).then((data) => this.#player.ask("soups.read", {}, data)));
  }

  /** @param {Promise<HaulView>} pending */
  async #replaceHaul(pending) {
    try {
      this.#keep(await pending);
      this.#choose(false);
      return true;
    } catch (error) {
      this.#fail(error);
      return false;
    }
  }

  /** @param {string} seed */
  async #openSoup(seed) {
    const player = this.#player;
    const text = await player.send("soups.soup", { seed }, await bytesOf(this.#haul?.file ?? ""));
    await player.opener.open({ call: ["open.file", { key: newKey() }, await bytesOf(text)] });
  }

  /** The file has all the soups that are on show. */
  async #download() {
    this.#wrapUp();
    await this.#batch;
    if (this.#haul) download(this.#haul.file, `haul ${this.#haul.root}`, ".json");
  }

  #wrapUp() {
    if (this.#isCounting) this.#player.ask("soups.wrap_up").catch(ignore);
  }

  /** @param {HaulView} haul */
  #keep(haul) {
    this.#haul = haul;
    this.#gallery.show(haul);
    keptInTab("haul", haul.file);
  }

  /** @param {boolean} isChoosing the settings of a new search */
  #choose(isChoosing) {
    this.#isChoosing = isChoosing;
    this.#setRunning(false);
  }

  /** @param {any} error */
  #fail(error) {
    this.#setRunning(false, wasStopped(error) ? "Stopped." : error.message);
  }

  /** @param {boolean} isRunning */
  #setRunning(isRunning, message = "") {
    this.#isRunning = isRunning;
    if (!isRunning) this.#wrapUp();
    setText(this.#message, message);
    this.#show();
  }

  #show() {
    const isChoosing = this.#isChoosing;
    update(this.#settings, { hidden: !isChoosing });
    update(this.#open, { hidden: !isChoosing });
    update(this.#save, { hidden: isChoosing });
    update(this.#switch, { hidden: !this.#haul });
    update(this.#count, { readOnly: this.#isRunning });
    setText(this.#switch, isChoosing ? "Cancel" : "New search");
    setText(this.#run, isChoosing ? "Start" : this.#isRunning ? "Pause the search" : "Carry on");
    this.onFrame();
  }
}

/** @param {{ soups: number, at: number }} latest the count, and when it last grew */
function whyItIsSlow({ soups, at }) {
  if (Date.now() - at > STALLED_MS)
    return "Still working. A soup that never settles takes long, and in some rules most never do.";
  return soups < WARM_UP_SOUPS ? "It speeds up as it learns the common shapes." : "";
}
