// Figure: a picture or an animation of the board, with a preview. Python lays out every frame.

import { button, h, iconButton, setText } from "../../applet/dom.js";
import { CLOSE_ICON } from "../../applet/notices.js";
import { brief } from "../../applet/numbers.js";
import { wasStopped } from "../../applet/runtime.js";
import { checkCanvasIsReadable, paintFrame } from "../../codecs/frames.js";
import { download, ignore, row } from "../parts.js";
import { ENCODERS, encoded } from "./encoders.js";
import { Fields } from "./fields.js";
import { figureStyles } from "./styles.js";

/** @import { Player } from "../../applet/player.js" */
/** @import { FilmFacts, FilmRequest, LookMenus } from "../../applet/types.js" */

const TYPING_MS = 250;

export class FigureDialog {
  #player;
  #fields;
  #dialog;
  /** Where each frame is painted. The preview is a copy. */
  #canvas = new OffscreenCanvas(1, 1);
  #preview = h("canvas", { role: "img", "aria-label": "Preview" });
  #previewBox = h("div", { class: "preview" }, this.#preview);
  #message = h("p", { class: "hint", role: "status" });
  #progress = h("progress", { "aria-label": "Frames made", hidden: true });
  #play = button("Play", () => this.#run(this.#isPlaying ? "preview" : "play"));
  #save = button("Download", () => this.#run(this.#isSaving ? "preview" : "save"), "primary");
  #isPlaying = false;
  #isSaving = false;
  /** It does one thing at a time, and this stops it. */
  #work = new AbortController();
  #typingTimer = 0;

  /**
   * @param {Player} player
   * @param {LookMenus} menus
   */
  constructor(player, menus) {
    this.#player = player;
    this.#fields = new Fields(menus);
    this.#fields.element.addEventListener("input", () => this.#previewSoon());
    const close = iconButton("Close", CLOSE_ICON, () => this.#dialog.close());
    this.#dialog = h(
      "dialog",
      { class: "figure-dialog", "aria-label": "Figure", onclose: () => this.#afterClosing() },
      h("header", {}, h("h2", {}, "Figure"), close),
      this.#previewBox,
      this.#fields.element,
      h("div", { class: "state" }, this.#progress, this.#message),
      row(this.#play, this.#save),
    );
    player.addStyles(figureStyles);
  }

  /** The board stands still, so that the file is of the generation in the preview. */
  async open() {
    const player = this.#player;
    if (player.playing) await player.pause();
    if (!player.status || this.#dialog.open) return;
    this.#fields.prepareFor(player.status);
    player.controller.frame.append(this.#dialog);
    this.#dialog.showModal();
    this.#run("preview");
  }

  #afterClosing() {
    this.#stop();
    this.#dialog.remove();
    this.#player.ask("figure.cancel").catch(ignore);
    for (const canvas of [this.#canvas, this.#preview]) canvas.width = canvas.height = 1;
  }

  #stop() {
    clearTimeout(this.#typingTimer);
    this.#work.abort();
  }

  #previewSoon() {
    this.#stop();
    this.#showButtons("preview");
    this.#typingTimer = setTimeout(() => this.#run("preview"), TYPING_MS);
  }

  /** @param {"preview" | "play" | "save"} purpose */
  async #run(purpose) {
    this.#stop();
    this.#work = new AbortController();
    const [{ signal }, { film }] = [this.#work, this.#fields];
    this.#showButtons(purpose);
    this.#say("Drawing…");
    try {
      if (purpose === "save" && this.#fields.format !== "svg") checkCanvasIsReadable();
      const file = await (film
        ? this.#animate(film, purpose, signal)
        : this.#draw(purpose, signal));
      signal.throwIfAborted();
      const ending = `-${film ? "animated" : "figure"}.${this.#fields.format}`;
      if (file) download(file, this.#player.status?.name, ending);
    } catch (error) {
      if (signal.aborted) return;
      const { message } = /** @type {Error} */ (error);
      this.#say(wasStopped(error) ? "Python was restarted. Try again." : message, true);
    }
    this.#showButtons("preview");
  }

  /**
   * @param {string} purpose
   * @param {AbortSignal} signal
   */
  async #draw(purpose, signal) {
    const { figure, format } = this.#fields;
    this.#paint(await this.#player.ask("figure.still", { figure }), signal);
    this.#say(`${this.#canvas.width} × ${this.#canvas.height} pixels`);
    if (purpose !== "save") return undefined;
    if (format === "png") return encoded(this.#canvas, "png");
    return this.#player.ask("figure.still", { figure, as_svg: true });
  }

  /**
   * @param {FilmRequest} film
   * @param {string} purpose
   * @param {AbortSignal} signal
   */
  async #animate(film, purpose, signal) {
    const [player, { figure }, records] = [this.#player, this.#fields, purpose === "save"];
    const facts = await player.ask("figure.plan", { figure, film, records });
    signal.throwIfAborted();
    const count = purpose === "preview" ? 1 : facts.frames;
    this.#say(summary(facts));
    Object.assign(this.#progress, { max: count, value: 0, hidden: purpose === "preview" });
    const encoder = records ? await ENCODERS[film.format](player, this.#canvas, facts) : undefined;
    try {
      for (let index = 0; index < count; index++) {
        signal.throwIfAborted();
        const due = purpose === "play" && new Promise((done) => setTimeout(done, 1000 / facts.fps));
        this.#paint(await player.ask("figure.frame", { index }), signal);
        this.#progress.value = index + 1;
        await (encoder ? encoder.add(index) : due);
      }
      signal.throwIfAborted();
    } catch (error) {
      encoder?.abandon?.();
      throw error;
    }
    return encoder?.finish();
  }

  /**
   * @param {Uint8Array} frame
   * @param {AbortSignal} signal
   */
  #paint(frame, signal) {
    signal.throwIfAborted();
    const { width, height } = paintFrame(this.#canvas, frame).canvas;
    Object.assign(this.#preview, { width, height }).getContext("2d")?.drawImage(this.#canvas, 0, 0);
    this.#fields.noteSize([width, height]);
  }

  /** @param {string} purpose */
  #showButtons(purpose) {
    [this.#isPlaying, this.#isSaving] = [purpose === "play", purpose === "save"];
    setText(this.#play, this.#isPlaying ? "Stop" : "Play");
    setText(this.#save, this.#isSaving ? "Cancel" : "Download");
    this.#play.hidden = !this.#fields.film || this.#isSaving;
    this.#fields.element.inert = this.#isSaving;
    this.#progress.hidden = true;
  }

  /** @param {string} text */
  #say(text, isFault = false) {
    setText(this.#message, text);
    this.#message.classList.toggle("fault", isFault);
    this.#previewBox.classList.toggle("stale", isFault);
  }
}

/** @param {FilmFacts} facts */
function summary({ size, frames, fps, generations: [first, last] }) {
  const length = `${brief(String(frames))} ${frames === 1 ? "frame" : "frames"}`;
  const seconds = Number((frames / fps).toFixed(1));
  return `${size.join(" × ")} pixels, ${length} in ${seconds} s, generations ${brief(first)} to ${brief(last)}`;
}
