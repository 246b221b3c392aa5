// A running applet: commands go to Python, and frames come back to the canvas and the controls.

import { Attributes } from "./attributes.js";
import { BoardBackup } from "./backup.js";
import { Clock } from "./clock.js";
import { Controls } from "./controls.js";
import { Gestures } from "./gestures.js";
import { Keys } from "./keys.js";
import { Opener } from "./opening.js";
import { PageLook } from "./page-look.js";
import { Painter } from "./painter.js";
import { playerStyles } from "./player-styles.js";
import { Recovery } from "./recovery.js";
import { Channel, handled } from "./runtime.js";
import { SCRIPTED_SPEED } from "./speed.js";

/** @import { Pace } from "./speed.js" */
/** @import { Command, Frame, Input, Picture, PlayerHost, Status } from "./types.js" */

const CONTROLS = ["none", "minimal", "full", "workbench"];
const LARGEST_CANVAS = 4096 * 4096; // Safari on iOS refuses more pixels.

/** Tells its own parts of "frame", "speed", "saved" and "restarted". */
export class Player extends EventTarget {
  /** @type {Status | undefined} what is on the screen */
  status;
  /** @type {Picture | undefined} */
  picture;
  /** @type {Frame | undefined} the latest from Python, until it is painted */
  #unpainted;
  #pauses = 0;
  #wantsToPlay = false;
  #isHalted = false;
  #sentSize = "";
  #sentNoticesHeight = 0;
  #lifetime = new AbortController();
  /** @type {{ close(): void } | undefined} */
  #workbench;
  /** Aborted when the applet closes, for listeners outside it. */
  signal = this.#lifetime.signal;
  painter = new Painter();
  canvas = this.painter.canvas;
  pageLook = new PageLook(this, () => this.#onPageChange());
  clock = new Clock(
    () =>
      this.playing &&
      this.controller.isVisible &&
      !this.opener.isReplacingBoard &&
      !this.signal.aborted,
    (pace, frames) => this.#showRemark(this.#tick(pace, frames)),
  );
  backup = new BoardBackup(() =>
    this.channel.send("store.save", { with_history: Boolean(this.#workbench) }),
  );

  /** @param {PlayerHost} controller */
  constructor(controller) {
    super();
    this.controller = controller;
    this.opener = new Opener(this);
    this.attributes = new Attributes(this);
    this.recovery = new Recovery(this);
    this.channel = new Channel({
      onFrame: (frame) => this.#receive(frame),
      onLoading: (fraction) => this.status || controller.poster.showProgress(fraction),
      onCrash: (restarting) => this.recovery.afterCrash(restarting),
      onSilence: (silent) => this.recovery.noteSilence(silent),
    });
    this.addStyles(playerStyles);
    Object.assign(this.canvas, { role: "application", ariaRoleDescription: "Life board" });
    controller.stage.prepend(this.canvas, this.pageLook.element);
    this.gestures = new Gestures(this);
    this.controls = new Controls(this);
    this.controls.element.append(controller.notices.briefElement);
    this.keys = new Keys(this);
    this.#watchSize();
  }

  get playing() {
    return this.#wantsToPlay && this.#pauses === 0;
  }

  get hasFullControls() {
    return (
      CONTROLS.indexOf(this.controller.frame.dataset.controls ?? "") >= CONTROLS.indexOf("full")
    );
  }

  /**
   * A command, as pylife/applet/protocol.py explains. If it fails, the user is told.
   * @template {Command} Name
   * @param {Name} command
   * @param {Input<Name>} input its arguments, and then any bytes
   */
  send(command, ...input) {
    const reply = this.ask(command, ...input);
    reply.catch((error) => this.controller.report(error));
    return reply;
  }

  /**
   * The same, for a caller who shows a failure itself.
   * @template {Command} Name
   * @param {Name} command
   * @param {Input<Name>} input its arguments, and then any bytes
   */
  ask(command, ...input) {
    return this.recovery.whenRestored(() => this.channel.send(command, ...input));
  }

  play() {
    return this.send("time.play");
  }

  /** The generation on the screen stays there, though Python may have gone on by a frame. */
  pause() {
    this.#pauses++;
    const paused = this.send("time.pause", { shown: this.status?.generation }).finally(() => {
      this.#pauses--;
      this.#paint();
    });
    return handled(paused);
  }

  /** Stands still without asking Python, which is gone. */
  halt() {
    this.#isHalted = true;
    this.#wantsToPlay = false;
    this.#unpainted = undefined;
  }

  toggle() {
    return this.playing ? this.pause() : this.play();
  }

  /** @param {string} generations */
  step(generations) {
    if (this.playing) this.pause();
    return this.send("time.step", { generations });
  }

  /** @param {string} generation as a person might type it */
  goTo(generation) {
    return this.send("time.go_to", { generation });
  }

  reset() {
    const rule = this.status?.rule;
    const reset = this.send("time.reset").then((remark) => {
      // It speaks of edits and Undo, which only the workbench has.
      if (remark && this.#workbench) this.controller.notices.show(remark);
      return this.attributes.afterReset(this.status?.rule !== rule);
    });
    return handled(reset);
  }

  /** @param {string} speed */
  setSpeed(speed) {
    try {
      this.clock.speed = speed.trim().toLowerCase();
      this.controls.showSpeed(this.clock.speed);
      this.dispatchEvent(new Event("speed"));
      if (this.playing) this.send("time.drop_tick");
    } catch (error) {
      this.controller.report(error);
    }
  }

  /** Shows those that the `controls` attribute asks for. */
  async showControls() {
    const { frame, element } = this.controller;
    const wanted = element.getAttribute("controls") ?? "";
    frame.dataset.controls = CONTROLS.includes(wanted) ? wanted : "full";
    if (wanted === "workbench") {
      const { Workbench } = await import("../workbench/workbench.js");
      if (frame.dataset.controls === wanted && !this.signal.aborted)
        this.#workbench ??= new Workbench(this);
    } else {
      this.#workbench?.close();
      this.#workbench = undefined;
    }
  }

  wake() {
    this.clock.wake();
  }

  /** @param {CSSStyleSheet} sheet */
  addStyles(sheet) {
    const { root } = this.controller;
    if (!root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets.push(sheet);
  }

  /** Tells Python the canvas's colours and its size in device pixels, unless it knows. */
  describeCanvas({ again = false } = {}) {
    this.pageLook.send({ again });
    const { clientWidth, clientHeight } = this.canvas;
    if (!clientWidth || !clientHeight) return;
    const density = Math.min(
      devicePixelRatio,
      Math.sqrt(LARGEST_CANVAS / clientWidth / clientHeight),
    );
    const size = {
      width: Math.round(clientWidth * density),
      height: Math.round(clientHeight * density),
      density,
    };
    if (JSON.stringify(size) === this.#sentSize && !again) return;
    this.#sentSize = JSON.stringify(size);
    // A notice that takes room from the board must not move the cells under the user's hand.
    const noticesHeight = this.controller.notices.element.offsetHeight;
    const keep_top = noticesHeight !== this.#sentNoticesHeight;
    this.#sentNoticesHeight = noticesHeight;
    this.channel.send("view.resize", { ...size, keep_top }).catch(() => {
      this.#sentSize = "";
    });
  }

  repaint() {
    if (this.picture && this.status) this.painter.paint(this.picture, this.status);
  }

  close() {
    this.#lifetime.abort();
    this.#workbench?.close();
    this.backup.cancel();
    this.channel.close();
    this.controls.remove();
    this.canvas.remove();
    this.pageLook.element.remove();
  }

  /**
   * @param {Pace} pace
   * @param {number} frames
   */
  #tick({ doublings, step }, frames) {
    if (this.clock.speed === SCRIPTED_SPEED) return this.send("time.tick_scripted", { frames });
    if (step) return this.send("time.tick_by", { generations: step });
    return this.send("time.tick", { doublings });
  }

  /** @param {Promise<string | null>} reply */
  async #showRemark(reply) {
    const remark = await reply;
    if (remark) this.controller.notices.show(remark);
  }

  /** @param {Frame} frame */
  #receive({ status, picture }) {
    this.#unpainted = { status, picture: picture ?? this.#unpainted?.picture };
    this.#paint();
  }

  #paint() {
    const frame = this.#unpainted;
    if (!frame || this.#pauses > 0) return;
    const [before, { status, picture }] = [this.status, frame];
    this.#unpainted = undefined;
    this.status = status;
    this.picture = picture ?? this.picture;
    this.#wantsToPlay = status.playing;
    this.repaint();
    if (!before) this.controller.poster.element.hidden = true;
    this.clock.wake();
    this.clock.measure(BigInt(status.generation));
    const hasChanged =
      status.generation !== before?.generation || status.revision !== before.revision;
    if (hasChanged || picture || status.engine !== before.engine) this.backup.note(status);
    const wentBack = before && BigInt(status.generation) < BigInt(before.generation);
    if (before && (wentBack || status.revision !== before.revision))
      this.controller.notices.clear();
    this.dispatchEvent(new Event("frame"));
    if (hasChanged) this.controller.element.dispatchEvent(new Event("change", { bubbles: true }));
  }

  #onPageChange() {
    // The notice of a crash changes the size, which is no reason to start another Python.
    if (this.status && !this.#isHalted) this.describeCanvas();
  }

  #watchSize() {
    const onResize = () => this.#onPageChange();
    this.addEventListener("restarted", () => {
      this.#isHalted = false;
      onResize();
    });
    const observer = new ResizeObserver(onResize);
    observer.observe(this.canvas);
    this.signal.addEventListener("abort", () => observer.disconnect());
    // The window may move to a screen of another density, and keep its size.
    const watchDensity = () => {
      const screen = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
      screen.addEventListener("change", watchDensity, { once: true, signal: this.signal });
      onResize();
    };
    watchDensity();
    this.addEventListener("frame", () => this.describeCanvas(), { once: true });
  }
}
