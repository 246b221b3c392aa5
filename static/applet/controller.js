// Starts an element's player, opens its pattern, and keeps a script's calls in order meanwhile.

import { Notices } from "./notices.js";
import { handled, startPython, stopped, wasStopped } from "./runtime.js";
import { shellOf } from "./shell.js";

/** @import { NoticeOptions } from "./notices.js" */
/** @import { Player } from "./player.js" */
/** @import { PlayerHost } from "./types.js" */
/** @typedef {(player: Player, play: boolean) => Promise<unknown>} OpenPattern */

/**
 * The inside of a <life-applet>, which the site's own pages use too.
 * @param {HTMLElement} element
 */
export function controllerOf(element) {
  const shell = shellOf(element);
  shell.controller ??= new Controller(element);
  return shell.controller;
}

/** @implements {PlayerHost} */
export class Controller {
  /** @type {Player | undefined} */
  #player;
  /** @type {Promise<Player> | undefined} */
  #starting;
  /** @type {Promise<void> | undefined} the latest opening of the element's own pattern */
  #opening;
  /** @type {OpenPattern | undefined} */
  #opener;
  /** @type {Promise<void> | undefined} a script's file that is being read; later calls wait for it */
  #loading;
  #isOpening = false;
  /** Whether an opening is about to read the attributes, so that a change needs no applying. */
  #willReadAttributes = false;
  /** @type {Set<string>} attributes that one script has just set, to be applied together */
  #changed = new Set();
  #shell;
  notices = new Notices();

  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
    this.#shell = shellOf(element);
    this.root = this.#shell.root;
    this.frame = this.#shell.frame;
    this.stage = this.#shell.stage;
    this.poster = this.#shell.poster;
    this.stage.append(this.notices.element);
  }

  get isVisible() {
    return this.#shell.isVisible;
  }

  get status() {
    return this.#player?.status;
  }

  get playing() {
    return this.#player?.playing ?? false;
  }

  get autoplays() {
    const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    return this.element.hasAttribute("autoplay") && !calm && !this.#shell.startsPaused;
  }

  /** Goes on if it rested out of sight, or opens its pattern if it should autoplay. */
  wake() {
    this.#player?.wake();
    if (this.#opening) return;
    if (this.isVisible && this.element.hasAttribute("autoplay")) this.#open();
    else this.poster.invite();
  }

  disconnect() {
    this.#player?.close();
    this.#player = this.#starting = this.#opening = undefined;
    this.#isOpening = false;
    this.notices.clear({ lasting: true });
    this.poster.invite();
  }

  /** @param {string} name */
  attributeChanged(name) {
    if (name === "autoplay" && this.status) this.#shell.startsPaused = false;
    if (name === "pattern" || name === "src") this.setOpener(undefined);
    else if (!this.#opening) this.wake();
    else if (name === "controls") this.withPlayer((player) => player.showControls());
    else if (!this.#willReadAttributes) {
      this.#changed.add(name);
      queueMicrotask(() => this.#applyChanges());
    }
  }

  /**
   * Says where the pattern comes from; with no opener, the element's attributes and content do.
   * @param {OpenPattern | undefined} opener
   */
  setOpener(opener) {
    this.#opener = opener;
    this.#shell.startsPaused = false;
    this.poster.update({ blank: Boolean(opener) });
    if (this.#opening) this.#open();
  }

  /** @returns {Promise<void>} */
  async ready() {
    const opening = this.#opening ?? this.#open();
    await opening.catch((error) => {
      if (!wasStopped(error) || !this.#opening) throw error;
    });
    if (opening !== this.#opening && this.#opening) await this.ready();
  }

  play() {
    if (!this.#player?.opener.isStarting) this.#stopOpeningJump();
    return this.withPattern((player) => player.play());
  }

  /** @param {string} generation */
  goTo(generation) {
    this.#stopOpeningJump();
    return this.withPattern((player) => player.goTo(generation));
  }

  pause() {
    this.#shell.startsPaused ||= !this.status;
    this.#stopOpeningJump();
    return this.#opening ? this.withPlayer((player) => player.pause()) : Promise.resolve();
  }

  /** @param {string | Uint8Array | ArrayBuffer | Blob} file */
  load(file) {
    this.#stopOpeningJump();
    return this.withPlayer((player) => {
      const loaded = player.attributes.load(file);
      const done = () => {
        this.#loading = undefined;
      };
      if (file instanceof Blob) this.#loading = loaded.then(done, done);
      return loaded;
    });
  }

  /**
   * Does something after the opening, however that went; at once, if it is over.
   * @template T
   * @param {(player: Player) => T | Promise<T>} action
   * @returns {Promise<T>}
   */
  withPlayer(action) {
    this.#applyChanges();
    const act = async () => {
      if (!this.#player || this.#isOpening) await this.ready().catch(() => {});
      if (!this.#player) await this.ready();
      while (this.#loading) await this.#loading;
      if (!this.#player) throw stopped();
      return action(this.#player);
    };
    return handled(act());
  }

  /**
   * The same, but fails as the opening did if there is no pattern.
   * @template T
   * @param {(player: Player) => T | Promise<T>} action
   * @returns {Promise<T>}
   */
  withPattern(action) {
    return this.withPlayer(async (player) => {
      if (!player.status) await this.ready();
      return action(player);
    });
  }

  /**
   * Shows a failure to the user and tells the page, once.
   * @param {unknown} error
   * @param {NoticeOptions} options
   * @returns {HTMLElement | undefined} the notice; remove it to withdraw it
   */
  report(error, options = {}) {
    if (wasStopped(error) || !(error instanceof Error) || "reported" in error) return;
    Object.assign(error, { reported: true });
    const retry = { label: "Try again", action: () => this.#open() };
    const actions = this.status ? [] : [retry];
    const notice = this.notices.show(error.message, { error: true, actions, ...options });
    // It does not bubble, or the window would take it for a script's error.
    this.element.dispatchEvent(new CustomEvent("error", { detail: { message: error.message } }));
    return notice;
  }

  /** @param {boolean} atOnce else the user is asked first */
  retry(atOnce) {
    if (atOnce) this.#open();
    else {
      this.poster.stopProgress();
      this.report(new Error("Python keeps stopping before it can show this pattern."));
    }
  }

  async startByHand() {
    await this.withPattern((player) => {
      if (this.root.activeElement === this.stage) player.controls.takeFocus();
      return player.play();
    }).catch(() => {});
    this.stage.removeAttribute("tabindex");
  }

  /** Calls wait for the opening, so one that stops a jump has to stop the opening's jump first. */
  #stopOpeningJump() {
    const player = this.#player;
    if (player?.attributes.isInOpeningJump || player?.opener.isStarting) player.pause();
  }

  #applyChanges() {
    const names = this.#changed;
    if (!names.size) return;
    this.#changed = new Set();
    if (!this.#opening) return;
    if (names.has("generation")) this.#stopOpeningJump();
    this.withPlayer((player) => player.attributes.applyAll(names));
  }

  #open() {
    this.#isOpening = true;
    this.#willReadAttributes = !this.#opener;
    this.#changed.clear();
    this.notices.clear();
    if (!this.status) this.poster.showProgress(0);
    /** @type {Promise<void>} */
    const opening = this.#openPattern(() => opening === this.#opening)
      .catch((error) => {
        if (opening !== this.#opening) throw stopped();
        this.poster.stopProgress();
        this.report(error);
        throw error;
      })
      .finally(() => {
        if (opening === this.#opening) this.#isOpening = false;
      });
    this.#opening = handled(opening);
    return opening;
  }

  /** @param {() => boolean} isLatest */
  async #openPattern(isLatest) {
    this.#starting ??= this.#start();
    const player = await this.#starting;
    if (!isLatest()) throw stopped();
    this.#willReadAttributes = false;
    await (this.#opener?.(player, this.autoplays) ?? player.attributes.open());
    if (!isLatest()) throw stopped();
    this.element.dispatchEvent(new Event("ready", { bubbles: true, composed: true }));
  }

  #start() {
    /** @type {Promise<Player>} */
    const starting = import("./player.js").then(
      async ({ Player }) => {
        if (starting !== this.#starting) throw stopped();
        this.#player = new Player(this);
        await this.#player.showControls();
        return this.#player;
      },
      () => {
        this.#starting = undefined;
        throw new Error("The applet's scripts could not be loaded. Reload the page.");
      },
    );
    startPython();
    return starting;
  }
}
